### Cards in a $base from 3 to 7, on which a number's colour and shape stand for a digit.
### In black $ink there are only the shapes. $top is the largest digit.

# Becomes $deck in other messages, in which it follows "with".
colour-name =
    { $ink ->
       *[colour] base { $base } colour cards
        [black] base { $base } shape cards
    }

## The handout: why it works. $secret is a number, and $numeral is that number in the base.

colour-disguise =
    { $ink ->
       *[colour]
            The colours and shapes look like decoration, but they are <b>digits</b> in disguise.
        [black] The shapes look like decoration, but they are <b>digits</b> in disguise.
    }
colour-places =
    In ordinary numbers each place is worth ten times the place on its right. In
    <b>base { $base }</b> each place is worth { WORDS($base) } times its neighbour, and the digits
    run from 0 to { $top }. Here is { $secret }, which is written { $numeral }:
colour-card-for-each-place =
    There is one card for each place, and its key is what that place is worth. The shape round a
    number shows which digit the number has in that place. If the digit is 0, the number is left off
    the card. That is why you will find { $secret } { $where }.
colour-reads-out =
    { $ink ->
       *[colour]
            So your friend reads their secret out to you, one digit at a time, and thinks that they
            are only naming colours.
        [black]
            So your friend reads their secret out to you, one digit at a time, and thinks that they
            are only naming shapes.
    }
colour-why-so-few = Why so few cards?
# $binary is how many binary cards it takes.
colour-more-answers =
    A plain card has two answers, yes and no. A full card of this kind has { WORDS($base) }: one for
    each shape, and “it isn’t there”. Each answer tells you more, so you need fewer of them. Plain
    cards would take { WORDS($binary) } questions to reach { $max }. These take { WORDS($cards) }.

## The rest of the handout

# $keys is a list.
colour-by-hand-take =
    { $cards ->
        [one] Take one card, for the key { $keys }.
       *[other] Take { cards }, for the keys { $keys }.
    }
colour-by-hand-divide =
    { $cards ->
        [1]
            Divide each number up to { $max } by { $base }. The remainder is its digit for the 1
            card.
       *[other]
            Divide each number up to { $max } by { $base }. The remainder is its digit for the 1
            card, and the whole part is its digit for the { $base } card.
    }
colour-by-hand-write =
    Write the number in the shape for that digit, or leave it off if the digit is 0. You should get:
# $tiny is yes if the set stops short of the first multiple.
colour-try-missing =
    { $tiny ->
        [yes] Which numbers would a bigger set leave off the card with the key 1, and why?
       *[no] Which numbers are missing from the card with the key 1, and why?
    }
    .answer = The multiples of { $base }. They leave no remainder, so their units digit is 0.
# $next is the next base, and $reach is the result of the sum.
colour-try-more-shapes =
    Suppose that you had { WORDS($base) } shapes to use. What base would you be in, and how high
    could three cards go?
    .answer = Base { $next }, and up to { $next }<sup>3</sup> − 1 = { $reach }.
colour-slip-muddled =
    <b>The shapes got muddled.</b> The first numbers on the 1 card are your reminder: each stands in
    the shape of its own digit.
colour-slip-alike =
    <b>The colours are hard to tell apart.</b> Ask for the shape. It always gives the same digit.
# Leave the titles in English.
colour-credit =
    Using colours for digits is after Fatin Sezin, who described a base 4 set in “Number Guessing”
    (<i>The Australian Mathematics Teacher</i>, volume 65, number 3, 2009). The layout, colours and
    shapes here are our own.

## The performer's script: one paragraph

colour-flourish =
    { $ink ->
       *[colour] With so few cards, nobody suspects arithmetic, so make it about colour:
        [black] With so few cards, nobody suspects arithmetic, so make it about shape:
    }
    <i>“People who choose that one are usually secretive.”</i>
colour-biggest-first =
    Start with the biggest key, while your head is clearest. The last card then adds only { $top }
    at most, and you have time for your patter.

## The lesson and the worksheet

colour-pattern =
    Each card’s key is { WORDS($base) } times the last. The shape says how many times to count the
    key, and the total is the secret. On each card the shapes come in runs as long as its key.
colour-mistake-shapes =
    <b>Adding the keys and forgetting the shapes.</b> Have pupils write “digit × key” for every
    card.
colour-mistake-no =
    <b>“A no tells you nothing.”</b> It is the digit 0, and it holds a place as it does in base 10.
colour-mistake-digit =
    <b>Using { $base } as a digit.</b> That many of one place make one of the next.
colour-topics =
    Place value in base { $base } and base 10; multiplication; powers; division with remainders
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
            [starter] They are in the { $base } times table.
           *[core]
                It leaves no remainder when divided by { $base }, so its units digit in base
                { $base } is 0.
            [extension]
                Each card has { $base } possible answers, so there are { $base }<sup><i>n</i></sup>
                patterns of answers, and each secret needs its own.
        }
