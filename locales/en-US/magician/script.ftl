script-set-up = Setup

script-cut-panels =
    Cut out the gray panels with a craft knife and a metal ruler, before you cut out the cards.

script-right-way-up =
    Have all the cards the right side up, with the one that has no windows kept apart.

script-crib = Keep the crib sheet in your wallet.

script-crib-for-list = Keep the crib sheet in your wallet until you know the list by heart.

script-invite =
    “{ think-of }. Not your favorite, because I might guess that. Do you have one? Now change your
    mind. Good. Even you didn’t know that you would choose that.”

script-spot-shape =
    { $ink ->
       *[colour]
            When you spot yours, stare at it, and tell me only that it’s there, and what color it is
            printed in.
        [black]
            When you spot yours, stare at it, and tell me only that it’s there, and what shape it is
            printed in.
    }

script-reveal-birthday =
    “I can see the cake. It’s late in the year, isn’t it? { $entry }. And the day is… { $day }.
    Happy birthday.”

script-shuffle-windows =
    Let them shuffle the window cards first, since the order does not matter. Check afterward that
    none has been turned.

script-only-colour = Ask only for the color as they lay each one.

script-blocked =
    “Something is blocking it. I think that you looked right past it on one of these. Would you
    check?”

script-mend-stack =
    Put that card back the other way around, and the window moves to the right place.

script-mend-lie =
    A mistake on top of a lie is one error too many to fix, so ask them which card they lied about
    and count again.
