### What every trick shares.

# $title is the user's own, or the name of the trick.
script-title = Script: { $title }
script-effect = The effect
script-method = The method
script-set-up = Set-up
script-handling = Handling and patter
script-again = Doing it again
script-wrong = When it goes wrong
# Leave the name and the licence as they are.
script-twemoji = The pictures are from Twemoji, by Twitter and other contributors, under CC BY 4.0.
