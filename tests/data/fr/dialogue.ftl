dialogue-card =
    { NUMBER($number, type: "ordinal") ->
        [one] { $number }re carte sur { $cards }
       *[other] { $number }e carte sur { $cards }
    }
