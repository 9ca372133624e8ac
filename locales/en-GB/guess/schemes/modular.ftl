### Cards of remainders. Each card divides by its own number, and each shape is a remainder.
### $modulus is the product of those numbers, and $sum is such as 35 + 63 + 30 − 105 = 23.

# Becomes $deck in other messages, in which it follows "with".
modular-name = remainder cards

## The handout. A table follows the first, and a sum the second.

modular-disguise =
    Each card secretly divides by a number of its own, and the shapes are the <b>remainders</b>. If
    there is no remainder, the number is left off the card. Here is { $secret }:
modular-keys =
    A shape’s key leaves that shape’s remainder on its own card, and no remainder on the others. So
    adding the keys puts each remainder right without spoiling the rest. Every card’s number goes
    into { $modulus }, so taking that away changes no remainder either:
modular-theorem =
    No two numbers below { $modulus } leave the same remainders, because the numbers that we divide
    by have no common factor. That is the <b>Chinese remainder theorem</b>.
# $keys is a list. Two tables follow.
modular-by-hand =
    Take { cards }, for the keys { $keys }. Divide each number up to { $max } as the first table
    says, and write it in the shape of its remainder. Put each shape’s key first. You should get the
    second table.
modular-slip =
    <b>Your answer is too big.</b> You may have to take away { $modulus } more than once.
# Leave the title as it is.
modular-credit =
    The riddle of finding a number from its remainders is in the <i>Sunzi Suanjing</i>, a Chinese
    book some 1,500 years old. Qin Jiushao gave the general method in 1247.

## The performer's script

modular-flourish =
    You can do it with no cards at all. Ask what is left over when they divide by each card’s number,
    and add the same keys.
modular-script-glimpse =
    Learn the keys from the crib, so that you need only know which card they hold. Then look at
    their eyes.
modular-script-total =
    Keep a running total, and take away { $modulus } whenever you can, so that it stays small.
modular-script-mend-sum =
    If you have already named the wrong one, ask for theirs. Find it on each card in turn, and stop
    at the one that they got wrong.

## The method. $shown is yes if the keys can be read from the cards. $counts lists the shapes, each
## as modular-method-digit, and $table has a method-keys-of-card for each card.

modular-method-digits =
    { $shown ->
       *[yes] Each shape has a key too: the first number in that shape on the card.
        [no] Each shape has a key too. For { $counts } in turn, they are: { $table }.
    } For each card that holds the secret { noun }, add the key of the shape they name. Then take
    away { $modulus } as often as you can.
modular-method-digit = { hue.a }
modular-explain-add = Add what the answers are worth, and take away { $modulus } as often as you can:
modular-young-add =
    Each shape has its own key too. Add the keys of your friend’s shapes, from the table. Take away
    { $modulus } as often as you can. Now you know the secret!
modular-young-why-keys =
    Each card shares a number into groups, and the shape shows how many are left over. No two
    numbers here have the same leftovers on every card.
modular-home-why-add =
    Each card divides by a number of its own, and the shape shows the remainder. No two numbers
    below { $modulus } leave the same remainders, and the keys are chosen to add up to one that
    leaves just those.

## The slides

modular-slide-keys = Each shape on each card has a key of its own
modular-slide-divisions = Each card is a division
modular-slide-shapes = The shape shows the <b>remainder</b>: what is left over. These are the keys:
modular-slide-add-keys = Add the shapes’ keys. Take away { $modulus } while you can.
modular-slide-biggest-key =
    Divide, and keep what is left over. If nothing is, leave the number off that card.
# The three columns of a table: 40; 23 ÷ 3; 2.
modular-table-still-to-make = Card
modular-table-take-away = Divide
modular-table-leaves = Remainder
modular-slide-notation =
    { $kind ->
        [keys] From numbers to keys, and back
       *[other] Writing numbers as remainders
    }
modular-slide-written =
    { $kind ->
        [keys] Its keys
       *[other] Its remainders
    }
modular-slide-to-base = Make a column for each card.
modular-slide-from-columns = Add the key for each remainder. Take away { $modulus } while you can.
modular-slide-build-split = Divide each number from 1 to { $last }, as the table says.
modular-slide-build-write-shapes =
    Write it in the shape of its remainder. If there is none, leave it off.

## The lesson

modular-pattern =
    Each card leaves out one times table, and its shapes go round and round: they are the
    remainders. The numbers that are on only one card are the keys.
modular-lesson-aim-most =
    { $level ->
        [starter] Most can find what is left over when a number is shared into groups.
       *[core] Most can find a number’s remainders, and find the number again from them.
        [extension] Most can state the Chinese remainder theorem, and say why common factors spoil it.
    }
modular-lesson-rule-of-keys = Ask what each key leaves when it is divided for the other cards.
modular-lesson-biggest-key =
    “I want to put { $secret } on the cards. What is left over when I divide it for this card? Which
    shape is that?”
modular-lesson-apparatus = Give them counters to share into equal groups, and a multiplication square.
modular-lesson-double-range =
    Work out the keys for cards that divide by 2 and by 7. (7; and 8, 2, 10, 4, 12 and 6.)
modular-lesson-invent-keys =
    Add two numbers. What happens to their remainders? (They add too, starting again at the number
    that you divide by.)
modular-mistake =
    <b>Giving the answer to the division, and not its remainder.</b> Ask: “How many are left over?”
modular-second-mistake =
    <b>“More cards always reach further.”</b> A card that divides by 2 adds nothing to one that
    divides by 4.
modular-topics = Division with remainders; multiples and common factors; the Chinese remainder theorem
modular-plenary-reach = How could we make the trick go further?
modular-plenary-reach-any =
    At { $modulus } the remainders start again. To pass it we need another card, whose number shares
    no factor with the rest.
modular-plenary-million =
    Sunzi’s riddle: counted in threes, 2 are left; in fives, 3 are left; in sevens, 2 are left. How
    many are there?
    .answer = 23. Adding 105 gives another answer, 128, and so on.

## The worksheet. $written is such as (2, 3, 2), and $clues is a list of modular-clue.

modular-worksheet-rule-add =
    Add the keys of a number’s shapes, and take away { $modulus } as often as you can.
modular-worksheet-rule-biggest = To find its shapes, divide and keep the remainders.
modular-worksheet-to-base = Write the remainders of <b>{ $secret }</b>, in the order of the cards.
modular-worksheet-to-ordinary = Which number below { $modulus } has the remainders <b>{ $written }</b>?
modular-clue = groups of { $divisor } leave { $remainder }
modular-puzzle-sweets = I have fewer than { $modulus } sweets. When I share them out, { $clues }. How many have I got?
    .answer = <b>{ $secret }</b>{"\u2003"}{ $sum }
modular-puzzle-next = What is the next number after <b>{ $secret }</b> that leaves all the same remainders?
    .answer = <b>{ $next }</b>{"\u2003"}The remainders repeat every { $modulus }.
modular-puzzle-shared =
    Two cards divide by <b>{ $first }</b> and by <b>{ $second }</b>. What is the smallest number
    that is on neither?
    .answer = <b>{ $least }</b>{"\u2003"}It is less than their product, since they share a factor.
modular-reason =
    { $level ->
        [starter] Pick a card. What do you notice about the numbers that are missing from it?
       *[core] Explain why { $modulus } could not be a secret on these cards.
        [extension] Prove that no two numbers below { $modulus } leave the same remainders.
    }
    .answer =
        { $level ->
            [starter] They are all in one times table.
           *[core] It leaves no remainder on any card, so it is on none of them, just as 0 is.
            [extension]
                Their difference would leave no remainder on any card. The divisors share no factor,
                so it would be a multiple of { $modulus }, which is too big.
        }
