slide-colours =
    { $ink ->
       *[colour] Follow the colors along a card. What is the pattern?
        [black] Follow the shapes along a card. What is the pattern?
    }

slide-split = Now backward: where does { $secret } go?
slide-fibonacci-rule =
    Add any two neighbors, and you get the next. So no number needs two neighbors.
slide-computers-problem =
    A scratch on a disk or a crackle on a line can turn a 1 into a 0. That is a lie.
