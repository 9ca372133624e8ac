### "Guess my number", played on a web page. Plain text.
### The page's script fills in $number, $count, $entry, $date, $key, $reply and $suits, so nothing
### can be chosen by them, and they cannot be given a capital. $forms is known wherever $entry is.

play-invite =
    { think-of }, and this page will find it. Or swap places, and be the magician yourself.
play-may-lie = Whoever is thinking may lie once.
# What a screen reader calls the words or pictures under the invitation.
play-choices = The list to choose from
play-start = Read my mind

## The page asks

play-question =
    { $subject ->
        [day] Card { $number } of { $count }. Is the day of your birthday here?
       *[other] Card { $number } of { $count }. Is your { noun } here?
    }
# Buttons. Each .said stands over a card that has been answered.
play-yes = Yes
    .said = yes
play-yes-in-shape = Yes: { hue }
play-no = No
    .said = no
# What a screen reader calls the row of answers, and each one. $reply is a .said or a hue.
play-given = Your answers so far
play-reply = Card { $number }: { $reply }
# The slides go back to a card that was passed over, and say this beside its buttons.
play-unanswered = This card needs an answer.

## The visitor is the magician

play-challenge =
    { $subject ->
        [day] Here are my answers. When is my birthday?
       *[other] Here are my answers. Which { noun } am I thinking of?
    }
play-may-have-lied = I may have lied once.
play-no-others = I said no to every other card.
play-all-noes = I said no to every card.
# A button that shows the magician's list in place of the cards.
play-crib = Numbered list
play-your-answer = Your answer
play-day = Day
play-month = Month
play-check = Check
# None of these costs the player a turn.
play-type-a-number = Type a number from 1 to { $count }.
play-not-listed = That is not on the list. Check the spelling, or tap it in the numbered list.
play-not-in-month = That month has no such day.

## Not sentences, but what the page passes over in a typed answer, with commas between.
## Capitals, accents and punctuation never count, so write l for l’, and o for º or .º.

# What may come before an entry, as in "a fish".
play-articles = a,an,the
# What may follow a number's digits, as in "7th".
play-ordinal-endings = st,nd,rd,th
# Words that are read as others: a playing card's other names, and the first of the month.
play-synonyms = knave=jack,deuce=two,first=1

## The result. $entry is as the cards show it. A user's own words have no $forms, so quote them.

play-found =
    { $subject ->
        [word] You are thinking of “{ $entry }”.
        [picture] You are thinking of “{ $entry }”.
        [letter] You are thinking of the letter { $entry }.
       *[other] You are thinking of { entry.the }.
    }
play-right =
    { $subject ->
        [word] Yes, it was “{ $entry }”. Well done!
        [picture] Yes, it was “{ $entry }”. Well done!
       *[other] Yes, it was { entry.the }. Well done!
    }
play-wrong =
    { $subject ->
        [word] Not this time. It was “{ $entry }”.
        [picture] Not this time. It was “{ $entry }”.
       *[other] Not this time. It was { entry.the }.
    }
# The same for a birthday. The browser words $date: 25 December, 25 de diciembre, 25 grudnia.
play-found-date = Your birthday is on { $date }.
play-right-date = Yes, my birthday is on { $date }. Well done!
play-wrong-date = Not this time. My birthday is on { $date }.
# What stands for the 1 in the first of a month: French has 1er avril. The browser adds any full stop.
play-first-day = 1
play-nothing-fits = Those answers fit nothing at all. Was one of them a slip?
# Such as 31 February.
play-no-such-date = Those answers give a date that no year has. Was one of them a slip?

# The card is shown beside these. $suits is one or more of ♠ ♥ ♣ ♦.
play-lie = The lie was about the card marked { $suits }.
play-odd-suits =
    On the cards that got a yes, each suit comes an even number of times, except { $suits }.
play-no-lie = There was no lie.

# This opens the working.
play-how = Show the working
# After a lie, the working starts with one of these two.
play-false-no = That no was the lie, so its card counts as a yes.
play-false-yes = That yes was the lie, so its card counts as a no.
play-check-cards = Cards with a single suit only catch the lie, and have no key to add.
# It ends with one of these three. A sum follows the first. Speak of the cards that hold the secret:
# after a lie, they are not those that got a yes.
play-working = The keys of the cards that hold it give the answer:
play-one-key = Only one key counts, so that key is the answer: { $key }.
# Prime cards have no place for 1, nor for the first entry of a list.
play-on-no-card = Only one choice is on none of the cards, so that is the answer: { $entry }.
