### Balanced ternary: each key is added, taken away or left out, like a weight on a pair of scales.
### $sum is such as 27 − 3 − 1 = 23. $digit is 1 for the shape that adds, and 2 for the other.

# Becomes $deck in other messages, in which it follows "with".
balanced-name = balance cards
# Beside a shape.
balanced-sign =
    { $digit ->
        [1] add the key
       *[2] take it away
    }
# Describes a drawing.
balanced-balance = A parcel of { $secret } on a pair of scales, balanced by weights: { $sum }.

## The handout

balanced-weights =
    Think of the keys { $keys } as weights for a pair of scales, and of the secret as a parcel on
    the left pan. A weight on the right counts <i>for</i> the parcel. A weight beside the parcel
    counts <i>against</i> it, as a <b>negative number</b>. Here is { $secret }:
balanced-shapes =
    There is a card for each weight, and a number’s shape says which pan that weight goes on. If the
    weight is not needed, the number is left off the card. So { $secret } is { $where }.
balanced-tripling =
    The weights 1 and 3 balance everything up to 4. The next can be as big as 9, since taking away 4
    brings it back down to 5. So each key can be three times the last. This way of writing numbers
    is called <b>balanced ternary</b>.
balanced-last-key = This set stops early, so its last key need only be { $key }.
# $keys is a list. A table follows.
balanced-by-hand =
    Take { cards }, and write a key in each top-left corner: { $keys }. Make each number up to
    { $max } from the keys. Write it on the card of each key that you use, in one shape if you add
    that key and in another if you take it away. You should get:
balanced-slip =
    <b>You added when you should have taken away.</b> Then your answer is out by twice that key.
balanced-credit =
    These keys solve the puzzle of four weights that can weigh anything from 1 to 40. Fibonacci
    posed it in 1202, and it is named after Claude-Gaspard Bachet, who printed it in the 1600s.

## The performer's script

balanced-flourish =
    Anyone who knows the old cards will add up your keys and get the wrong answer. Let them try it,
    and then name the right one.
balanced-script-mend-sum =
    If you have already named the wrong one, ask for theirs. Find it on each card in turn, and stop
    at the one that they got wrong.

## The method. $counts is a list of balanced-method-digit, one for each shape. No digits.

balanced-method-digits =
    Start with the biggest key. For each card that holds the secret { noun }, take the card’s key:
    { $counts }.
balanced-method-digit =
    { $digit ->
        [1] add it for { hue.a }
       *[2] take it away for { hue.a }
    }
balanced-young-add =
    Start with the biggest key. Add each key or take it away, as the shape says. Now you know the
    secret!
balanced-young-why-keys =
    Each number is made by adding some keys and taking others away. Its shapes tell you which.
balanced-home-why-add =
    The keys are like weights on a pair of scales. Each number is made by adding some and taking
    others away, and its shapes tell you which.

## The slides

balanced-slide-weights = The keys are weights on a balance
balanced-slide-pans = A weight beside the parcel is taken away.
balanced-slide-add-keys = These cards get a yes. Add or take away each key.
balanced-slide-biggest-key =
    Start with the biggest key. Use it only if the smaller ones together are not enough. If you go
    too far, what is left is negative, so take a key away.
# Heads the column of +27, −3 and so on.
balanced-table-take-away = Use
balanced-slide-notation =
    { $kind ->
        [keys] From numbers to keys, and back
       *[other] Writing numbers with signs
    }
balanced-slide-written =
    { $kind ->
        [keys] Its keys
       *[other] Its signs
    }
balanced-slide-to-base = Make a column for each key.
balanced-slide-from-columns = Put each sign under its key, biggest key first, and work out the sum.
balanced-slide-build-split = Make each number from 1 to { $last } by adding and taking away keys.
balanced-slide-build-write-shapes =
    Write it on the card of each key, in the shape that says add or take away.

## The lesson

balanced-pattern =
    One shape means that the card’s key is added, and the other that it is taken away. The total is
    the secret. The keys grow faster than doubling, because the small ones can work backwards.
balanced-lesson-aim-most =
    { $level ->
        [starter] Most can make a number by adding some keys and taking others away.
       *[core] Most can add and subtract across zero, to make any number from the keys.
        [extension] Most can write positive and negative numbers in balanced ternary.
    }
balanced-lesson-biggest-key =
    “I want to weigh { $secret }. Are the smaller weights enough, or do I need this one? Have I gone
    too far? By how much?”
balanced-lesson-apparatus =
    Use a real balance with towers of cubes, or make each jump along a number line that runs below
    zero.
balanced-lesson-double-range =
    Which numbers below zero can the keys make? (The opposite of each one on the cards: swap every
    sign.)
balanced-lesson-invent-keys =
    Could four different weights do better than 1, 3, 9 and 27? (No. Each has three places, which
    gives 81 ways: 40 positive, 40 negative and zero.)
balanced-mistake =
    <b>“You can’t use a key that is bigger than the number.”</b> You can, and then come back: 2 is
    3 − 1.
balanced-second-mistake =
    <b>“−4 is more than −1.”</b> Show both on a number line. −4 means that we have gone 4 too far.
balanced-topics = Negative numbers; adding and subtracting across zero; powers of 3; balancing
balanced-plenary-reach = How could we make the trick go further?
balanced-plenary-reach-any =
    Past the total of the keys it needs a new one, which can be one more than twice that total.
balanced-plenary-million = How many weights would it take to balance anything up to a thousand?
    .answer = Seven: 1, 3, 9, 27, 81, 243 and 729. Together they make { GROUPED(1093) }.

## The worksheet. $keys, $added and $taken are lists, and $terms and $opposite are such as 9 − 3.

balanced-worksheet-rule-add = A number’s shape says whether to add a card’s key or to take it away.
balanced-worksheet-rule-biggest = Use a key only if the smaller ones together are not enough.
balanced-worksheet-to-base =
    Write <b>{ $secret }</b> with a sign for each key, biggest first: + to add, − to take away and 0
    to leave out.
balanced-worksheet-to-ordinary = Which number has the signs <b>{ $written }</b>?
# $count is how many weights $taken lists.
balanced-puzzle-weights =
    A parcel of <b>{ $secret }</b> grams is on the left pan. Your weights are { $keys } grams. Where
    must they go to balance it?
    .answer =
        <b>{ $terms }</b>{"\u2003"}On the right: { $added }. { $count ->
            [0] None beside the parcel.
           *[other] Beside the parcel: { $taken }.
        }
balanced-puzzle-negative = Make <b>−{ $secret }</b> from the keys, using each once at most.
    .answer = <b>{ $opposite }</b>{"\u2003"}Swap every sign in { $terms }.
balanced-puzzle-heaviest =
    You have <b>{ $count }</b> weights: 1, 3, 9 and so on, each three times the last. What is the
    heaviest parcel that they balance?
    .answer = <b>{ $reach }</b>{"\u2003"}Add them all up.
balanced-reason =
    { $level ->
        [starter] There is no key 2. How can the cards still make 2?
       *[core] The keys 1 and 3 reach 4. Explain why the next key can be 9, but not 10.
        [extension]
            Explain why <i>n</i> weights can never balance more than (3<sup><i>n</i></sup> − 1) ÷ 2
            different parcels.
    }
    .answer =
        { $level ->
            [starter] Add the 3 and take away the 1.
           *[core]
                5 must be made next, and at most 4 can be taken away. 9 − 4 is 5, but 10 − 4 is 6.
            [extension]
                Each has three places, so there are 3<sup><i>n</i></sup> ways. One makes zero, and
                the rest pair off as positive and negative.
        }
