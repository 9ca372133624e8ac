### "Guess my number", played on a web page. Plain text.
### The page's script fills in $number, $count, $secret and $month, so nothing can be chosen by them.

play-heading = Play it here
play-invite =
    { think-of }, and this page will find it. Or swap places, and be the magician yourself.
play-may-lie = Whoever is thinking may lie once.
play-start = Read my mind
play-practise = Let me be the magician

## The page asks

play-question = Card { $number } of { $count }. Is your { noun } here?
# The heading until the first question is asked.
play-question-heading = Is it here?
# Buttons. Each .said stands under a card when it is the page that answers.
play-yes = Yes
    .said = yes
play-yes-in-shape = Yes: { hue }
play-no = No
    .said = no
play-undo = Go back

## The visitor is the magician

play-challenge = I am thinking of my { noun }. Here are my answers.
play-challenge-heading = My answers
play-no-others = It is on none of the other cards.
play-your-answer = Your answer
play-check = Check

## The result

play-result-heading = The answer
# $secret is as the cards show it. For a birthday it is the day, and $month is a name.
play-found =
    { $subject ->
        [day] You are thinking of { $secret } { $month }.
       *[other] You are thinking of { $secret }.
    }
play-nothing-fits = Those answers fit nothing at all. Was one of them a slip?
play-right = Yes, it was { $secret }. Well done!
play-wrong = Not this time. It was { $secret }.
play-lie = The lie was about card { $number }.
play-no-lie = There was no lie.
play-working = Here is the working, from the keys of the cards that hold it:
play-on-no-card = No card holds it, so it is 1.
play-again = Play again
