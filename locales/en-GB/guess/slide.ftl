### The slides of "guess my number", and what those of both tricks share. A class reads them from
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
slide-add-keys = These cards get a yes. Add their keys.
slide-multiply-keys = These cards get a yes. Multiply their keys.
slide-count-keys = Count each key as often as the shape of { entry.the } says
slide-split = Now backwards: where does { $secret } go?
slide-biggest-key = What is the biggest key that fits? What is left?
slide-biggest-key-times = What is the biggest key that fits? How many times? What is left?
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
