### "Guess my number", played on a web page. Plain text.
### The page's script fills in $number, $count, $entry, $date, $key, $reply and $suits, so nothing
### can be chosen by them, and they cannot be given a capital. $forms is known wherever $entry is.

# What a screen reader calls the game.
play-heading = Play it here
# A link to the explanation, which is under the game.
play-read-on = Find out how it works

## Buttons that are there all through a game. Two must fit side by side on a phone.

play-undo = Go back
play-restart = Start again

## The result. $entry is as the cards show it. A user's own words have no $forms, so quote them.

play-again = Play again
play-practise = Let me be the magician
