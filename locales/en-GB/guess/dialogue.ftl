### "Guess my number", played in the terminal. Plain text.

dialogue-welcome = { think-of }. Keep it to yourself.
dialogue-may-lie = You may lie once.
dialogue-card = Card { $number } of { $cards }
dialogue-question = Is your { noun } here? (yes or no)
# $colours is a list with commas, and no "or".
dialogue-question-colours = Is your { noun } here? Type { $colours }, or no:

# What the player may type, with commas between and no spaces. Digits are always understood.
dialogue-yes-words = yes,y
dialogue-no-words = no,n,none

dialogue-not-understood = Sorry, I did not follow that.
dialogue-lie = You lied about card { $number }.
dialogue-truth = You told the truth.
dialogue-found = You are thinking of { $entry }.
# $entry is the month.
dialogue-found-birthday = You are thinking of { $day } { $entry }.
dialogue-no-number = Those answers fit no { noun } from 1 to { $max }. Was one of them a slip?
dialogue-no-entry = Those answers fit no { noun }. Was one of them a slip?
