join-and =
    { $count ->
        [2] { $start } and { $end }
       *[other] { $start }, and { $end }
    }

join-or =
    { $count ->
        [2] { $start } or { $end }
       *[other] { $start }, or { $end }
    }

noun =
    { $subject ->
       *[number] number
        [day] day
        [word] word
        [picture] picture
        [month] month
        [letter] letter
        [sign] zodiac sign
        [animal] animal
        [fruit] fruit
        [playing-card] playing card
    }
    .plural = { noun }s
    .a =
        { $subject ->
            [animal] an { noun }
           *[other] a { noun }
        }
    .gender = neuter
