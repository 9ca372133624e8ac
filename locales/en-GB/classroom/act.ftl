### What the lessons and games of several tricks share.

# Follows a sentence that describes the trick.
act-ages =
    { $level ->
        [starter] For ages 7 to 9.
       *[core] For ages 10 to 13.
        [extension] For ages 14 and over.
        [mixed] For a class of mixed ability.
    }
act-page-performs = The web page of the slides can be the magician instead, on its second slide.
act-hand-out = Give out the worksheets. Each has its own numbers, so pupils can share methods freely.
# On slides.
act-watch-closely = Watch closely
act-test-idea = Test your idea. The secret is on the next slide.
# A button that starts the game, with the player as the spectator. Plain text.
act-show-me = Show me the trick
