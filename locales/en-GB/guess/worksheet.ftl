### A pupil's worksheet, and the answers in the teacher's key. At the starter $level the reader is
### about eight years old. Write other numbers in words, so that the digits are the question's own.

## For a screen reader. Plain text.

worksheet-box = a box for a key and its numbers
worksheet-boxes = A box under each of the keys { $keys }.
# One word, for an empty place in a row of numbers.
worksheet-gap = gap

## The reminder at the top. $keys is a list.

worksheet-range = Our cards go from 1 to { $max }.
worksheet-even-suits = With true answers, each suit is on an even number of <i>yes</i> cards.
worksheet-keys =
    { $cards ->
        [one] Their key is <b>{ $keys }</b>.
       *[other] Their keys are <b>{ $keys }</b>.
    }
worksheet-prime-keys = Their keys are the primes and the powers of primes: <b>{ $keys }</b>.
worksheet-rule-shapes = The shape says how many times to count a card’s key. Then add.
worksheet-rule-add =
    { $level ->
        [starter] Add the keys of the <i>yes</i> cards to find the secret.
       *[other] A number is on the cards whose keys add up to it.
    }
worksheet-rule-biggest = To find a number’s cards, always take the biggest key that fits first.
worksheet-rule-multiply =
    { $level ->
        [starter] Multiply the keys of the <i>yes</i> cards to find the secret.
       *[other]
            A number is on the cards whose keys multiply to make it, with only one key for each
            prime.
    }
# In a table, for a card with no key.
worksheet-no-key = none

## Find the secret

worksheet-magician =
    { $level ->
        [starter] Be the magician! My { noun } is { $where }, and on no other.
       *[other] Your friend’s { noun } is { $where }, and on no other.
    }
worksheet-magician-shapes =
    { $level ->
        [starter] Be the magician! My { noun } is { $where }, and on no other card.
       *[other] Your friend’s { noun } is { $where }, and on no other card.
    }
worksheet-magician-suits =
    { $level ->
        [starter] Be the magician! My { noun } is { $where }, and on no other card with a key.
       *[other] Your friend’s { noun } is { $where }, and on no other card with a key.
    }
worksheet-what-is-it = What is it?

## Catch the lie

# $marked is a list, each item being a card's suits.
worksheet-liar =
    Your friend lies once. They say yes to the cards marked { $marked }, and no to the rest.
worksheet-which-lie = Which card was the lie?
worksheet-which-secret = What is their { noun }?
# The working in the key. $sum is such as 1 + 4 = 5.
worksheet-liar-working = Those suits are odd. Then { $sum }
# Each of these two is followed by a row of suits.
worksheet-check-cards =
    { $level ->
        [starter] Look at the cards with just one suit. Ring the suit of any that shows { entry.the-bold }:
       *[other]
            The cards with one suit are check cards. Ring the suit of any check card that must hold
            { entry.the-bold }:
    }
worksheet-odd-suits =
    A liar says yes to the cards marked { $marked }. Ring each suit that comes an odd number of
    times:
# The working in the key. $counts is a list such as "2 ♠, 3 ♥ and 1 ♣".
worksheet-check-cards-working = The suits that are odd on the key cards for { $sum }
worksheet-odd-suits-working = There are { $counts }.

## Find the cards

worksheet-draw-shapes = For <b>{ entry }</b>, draw the shape that it has on each card, or a dash:
# Items of a list in the key. $key is a card's key.
worksheet-has-shape = { $key }: { hue }
worksheet-has-dash = { $key }: dash
worksheet-ring-keys =
    { $level ->
        [starter] Ring the keys of the cards that show { entry.the-bold }:
       *[other] Ring the keys of the cards that hold { entry.the-bold }:
    }
worksheet-write-keys = Write the keys of the cards that hold <b>{ entry }</b>.

## Write a number another way. $secret is a number, and $written is such as 1101 or 2² × 3.

worksheet-to-code =
    A number’s code has a digit for each card, biggest key first: 1 if it is on the card, and 0 if
    not. Write the code for <b>{ $secret }</b>.
worksheet-to-primes = Write <b>{ $secret }</b> as a product of primes, using powers where you can.
worksheet-to-binary = Write <b>{ $secret }</b> in binary.
worksheet-to-base = Write <b>{ $secret }</b> in base { $base }.
worksheet-to-large-base =
    Write <b>{ $secret }</b> in base { $base }, using letters for digits above 9 (A is 10).
worksheet-from-code = Which number has the code <b>{ $written }</b>?
worksheet-to-ordinary = Write <b>{ $written }</b> as an ordinary number.

## Mend a row of numbers from one card, whose key is $key

worksheet-gaps =
    { $level ->
        [starter]
            Some numbers have rubbed off! Fill the gaps in this part of the card with the key{"\u00A0"}{ $key }:
       *[other] Fill the gaps in this run of numbers from the card with the key{"\u00A0"}{ $key }:
    }
worksheet-gaps-in-shapes =
    { $level ->
        [starter] Fill the gaps. These are { hue.plural } on the { $key } card:
       *[other]
            Fill the gaps in this run of numbers from the { hue.plural } on the card with the key{"\u00A0"}{ $key }:
    }
worksheet-misprint =
    { $level ->
        [starter] Ring the one number that should not be on the card with the key{"\u00A0"}{ $key }:
       *[other] Ring the misprint in this run of numbers from the card with the key{"\u00A0"}{ $key }:
    }
worksheet-misprint-in-shapes =
    { $level ->
        [starter] Ring the one that is not { hue.a } on the { $key } card:
       *[other]
            Ring the misprint in this run of numbers from the { hue.plural } on the card with the
            key{"\u00A0"}{ $key }:
    }
# In the key, after the misprinted number.
worksheet-belongs = It belongs { $where }.

## Build the cards

worksheet-build =
    { $level ->
        [starter] Make your own cards. Put each number from { $from } to { $to } in all its boxes.
       *[other] Make the cards: write each number from { $from } to { $to } in every box where it belongs.
    }
worksheet-build-in-shapes =
    Make the cards: write each number from { $from } to { $to } in every box where it belongs, and
    draw its shape round it.
# For a deck with too many cards to have a box each.
worksheet-head-the-boxes = Give each box a key as you need it.
worksheet-spare-boxes = You may not need them all.
# Inside a box. There is room for about eight characters. Plain text.
worksheet-box-heading = Key { $key }
# In the key. $numbers is a list. The spaces do not break.
worksheet-box-answer = Key{"\u00A0"}{ $key }:{"\u00A0"}<b>{ $numbers }</b>
worksheet-shape-box-answer = Key{"\u00A0"}{ $key } { hue }:{"\u00A0"}<b>{ $numbers }</b>

## Count the cards that would reach the number $reach

worksheet-how-many = How many cards would a set like ours need to go up to <b>{ $reach }</b>?
worksheet-how-many-binary =
    A different, plain set has only keys that double: 1, 2, 4, 8 and so on. How many cards would it
    need to go up to <b>{ $reach }</b>?
worksheet-no-empty-cards = Do not count empty cards.
worksheet-how-many-working = The keys are { $keys }.
worksheet-best-base =
    Plain yes/no cards can be made in any base. In base ten the keys would be 1 to 9, then 10, 20,
    30 and so on. How many keys does each base below need to go up to <b>{ $reach }</b>? Which base
    is best, needing fewest?
# Each of these two is followed by a line to write on.
worksheet-base-label = Base { $base }:
worksheet-best-label = Best:
# In the key. $counts is a list of numbers, and $sums a list of sums.
worksheet-best-base-answer = <b>{ $counts }, base 2</b>
worksheet-best-base-working = Keys in each place: { $sums }.
