### The slides of "guess my number", and what those of other tricks share. A class reads them from
### across the room, so a heading should fit one line of about 50 characters.

## Perform. Plain text.

slide-invite = { think-of }.
slide-keep-secret = Keep it secret!
slide-may-lie = You may lie once!
slide-choose = Choose { noun.a }
slide-verdict = I can read your mind…

## The hunt, which must not give the method away. $secret is a number.

slide-hunt = Hunt the pattern
slide-notice = What do you notice about the cards?
slide-swap = What if each { noun } stands for a number?
slide-colours =
    { $ink ->
       *[colour] Follow the colours along a card. What is the pattern?
        [black] Follow the shapes along a card. What is the pattern?
    }
slide-one-card = Which numbers are on only one card?
# For a deck with too many cards to show on one slide.
slide-own-cards = Look through all your own cards.
slide-count-suits = Pick { noun.a }. Count each suit on its cards.
slide-find-cards = Which cards is { entry.the } on?
slide-corners = How could you make { $secret } from these cards?
slide-test-idea = Test your idea on { $entry }. The secret is on the next slide.

## The explanation

slide-halves = Each card hides half of what is still showing
slide-one-place = In the end, only the secret is left.
slide-keys =
    { $subject ->
        [number] The first number on each card is its key
        [day] The first number on each card is its key
       *[other] A card’s key is the number of its first { noun }
    }
slide-keys-and-checks = Cards with two or more suits have a key
slide-keys-double = Each key is double the one before
slide-keys-times = Each key is { WORDS($base) } times the one before
# Over keys such as: 1 and 2; 3 and 6; 9 and 18.
slide-keys-families = Each family of keys is { WORDS($base) } times the last
slide-keys-own = The keys leave no gaps
slide-keys-own-rule =
    The first is 1. Each of the others is at most one more than the total of those before it.
slide-fibonacci = The keys are the Fibonacci numbers
slide-fibonacci-rule =
    Add any two neighbours, and you get the next. So no number needs two neighbours.
slide-primes = The keys are the primes and their powers
# Each of these two is followed by examples.
slide-what-a-prime-is = A <b>prime</b> is in just two times tables, its own and that of 1:
slide-what-a-power-is = Multiply a prime by itself to get its <b>powers</b>:
slide-add-keys = These cards get a yes. Add their keys.
slide-multiply-keys = These cards get a yes. Multiply their keys.
slide-count-keys = Count each key as often as the shape of { entry.the } says
slide-split = Now backwards: where does { $secret } go?
slide-biggest-key = What is the biggest key that fits? What is left?
slide-biggest-key-times = What is the biggest key that fits? How many times? What is left?
slide-biggest-factor =
    What is the biggest key that goes into it exactly? Divide by that. What do you get?
slide-checks = Which suits are odd on the key cards for { entry.the }?
# $suits is a list of $count symbols.
slide-checks-answer =
    { $count ->
        [0] None, so it goes on no check card.
        [one] Just { $suits }, so it goes on that check card too.
       *[other] { $suits }, so it goes on those check cards too.
    }
slide-lie = A liar says yes to these. Which card was the lie?
# $counts is a list such as "2 ♠, 3 ♥ and 1 ♣", and $suits is a row of symbols.
slide-lie-answer = { $counts }: the odd ones name the card <b>{ $suits }</b>.
# The name of an activity in the plan. Plain text.
slide-catch = Catch the lie
# The heading of some slides, and the name of their activity in the plan. Plain text.
slide-notation =
    { $kind ->
        [binary] Writing numbers in binary
       *[base] Writing numbers in base { $base }
        [code] Writing numbers in code
        [factors] Writing numbers with primes
        [keys] From numbers to keys, and back
    }
# With slide-number, the headings of a table.
slide-written =
    { $kind ->
        [binary] In binary
       *[base] In base { $base }
        [code] Its code
        [factors] As primes
        [keys] Its keys
    }
slide-number = Number
slide-to-binary = Make a column for each key, biggest first. Put 1 if you use the key, and 0 if not.
slide-to-base =
    Each column is worth { WORDS($base) } times the one to its right. Put how many of each you use.
# As in 101 with a small 2 below the line.
slide-small-base = The small { $base } says which base it is in.
slide-to-primes =
    Divide by the smallest prime that goes exactly, until only 1 is left. Then gather equal primes:
    each power is a key.
slide-from-columns =
    Put each digit in its column, ending at the right. Multiply each by its column, and add.
slide-from-primes =
    The small raised number says how many of that prime to multiply. Work out each power, then
    multiply them.
# Plain text.
slide-reach = How far can the cards go?
slide-reach-how = List the keys, and stop before they pass that number. Each key is one card.
# Plain text.
slide-computers = Why computers do this
slide-computers-problem =
    A scratch on a disc or a crackle on a line can turn a 1 into a 0. That is a lie.
slide-computers-cure =
    So computers send check digits too, like our check cards. The counts that come out odd name the
    wrong digit, and it is put right without asking again.
slide-computers-credit = Richard Hamming published the idea in 1950.

## Tasks. $last is the largest number on the blank cards.

slide-build = Build your own
slide-build-split = Take the numbers from 1 to { $last } in order, and split each into keys.
slide-build-write = Write it on the card of each key. Some boxes may stay empty.
slide-build-write-shapes = Write it on the card of each key, in the shape that says how many.
slide-build-checks = Count its suits. Write it on the check card of any that is odd.
slide-build-test = Test your cards on another pair. If they go wrong, find the bug!

## The controls of the web page. Plain text.

# The keys that answer a card. Each is one capital letter, and neither may be B or F.
slide-yes-key = Y
slide-no-key = N
