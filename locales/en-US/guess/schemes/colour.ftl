colour-name =
    { $ink ->
       *[colour] base { $base } color cards
        [black] base { $base } shape cards
    }

colour-disguise =
    { $ink ->
       *[colour] The colors and shapes look like decoration, but they are <b>digits</b> in disguise.
        [black] The shapes look like decoration, but they are <b>digits</b> in disguise.
    }

colour-places =
    In ordinary numbers each place is worth ten times the place on its right. In <b>base
    { $base }</b> each place is worth { WORDS($base) } times its neighbor, and the digits run from 0
    to { $top }. Here is { $secret }, which is written { $numeral }:

colour-card-for-each-place =
    There is one card for each place, and its key is what that place is worth. The shape around a
    number shows which digit the number has in that place. If the digit is 0, the number is left off
    the card. That is why you will find { $secret } { $where }.

colour-reads-out =
    { $ink ->
       *[colour]
            So your friend reads their secret out to you, one digit at a time, and thinks that they
            are only naming colors.
        [black]
            So your friend reads their secret out to you, one digit at a time, and thinks that they
            are only naming shapes.
    }

colour-more-answers =
    A plain card has two answers, yes and no. A full card of this kind has { WORDS($base) }: one for
    each shape, and “it isn’t there.” Each answer tells you more, so you need fewer of them. Plain
    cards would take { WORDS($binary) } questions to reach { $max }. These take { WORDS($cards) }.

colour-by-hand-divide =
    { $cards ->
        [1]
            Divide each number up to { $max } by { $base }. The remainder is its digit for the 1
            card.
       *[other]
            Divide each number up to { $max } by { $base }. The remainder is its digit for the 1
            card, and the quotient is its digit for the { $base } card.
    }

colour-try-missing =
    { $tiny ->
        [yes] Which numbers would a bigger set leave off the card with the key 1, and why?
       *[no] Which numbers are missing from the card with the key 1, and why?
    }
    .answer = The multiples of { $base }. They leave no remainder, so their ones digit is 0.

colour-slip-muddled =
    <b>The shapes got mixed up.</b> The first numbers on the 1 card are your reminder: each stands
    in the shape of its own digit.

colour-slip-alike =
    <b>The colors are hard to tell apart.</b> Ask for the shape. It always gives the same digit.

colour-credit =
    Using colors for digits is an idea from Fatin Sezin, who described a base 4 set in “Number
    Guessing” (<i>The Australian Mathematics Teacher</i>, volume 65, number 3, 2009). The layout,
    colors, and shapes here are our own.

colour-flourish =
    { $ink ->
       *[colour] With so few cards, nobody suspects arithmetic, so make it about color:
        [black] With so few cards, nobody suspects arithmetic, so make it about shape:
    }
    <i>“People who choose that one are usually secretive.”</i>

colour-mistake-shapes =
    <b>Adding the keys and forgetting the shapes.</b> Have students write “digit × key” for every
    card.

colour-reason =
    { $level ->
        [starter]
            Look at the card with the key 1. What do you notice about the numbers that are missing
            from it?
       *[core] No multiple of { $base } is on the card with the key 1. Explain why.
        [extension]
            Explain why <i>n</i> cards of this kind can never tell more than
            { $base }<sup><i>n</i></sup> secrets apart.
    }
    .answer =
        { $level ->
            [starter] They are the numbers you say when you count by { $base }s.
           *[core]
                It leaves no remainder when divided by { $base }, so its ones digit in base
                { $base } is 0.
            [extension]
                Each card has { $base } possible answers, so there are { $base }<sup><i>n</i></sup>
                patterns of answers, and each secret needs its own.
        }
