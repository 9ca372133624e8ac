slide-colours =
    { $ink ->
       *[colour] Follow the colors along a card. What is the pattern?
        [black] Follow the shapes along a card. What is the pattern?
    }

slide-split = Now backward: where does { $secret } go?
