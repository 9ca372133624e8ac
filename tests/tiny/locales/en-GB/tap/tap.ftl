tap-name = Tap an animal
tap-method =
    They spell an animal silently, a letter to each tap. Tap any two cards, and then tap them all in
    order. When they say stop, your finger is on theirs.
tap-how-many = How many taps find the { $animal }?
tap-hunt = Ask what is different about each name.
tap-build = Make a set of your own
