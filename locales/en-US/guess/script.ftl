
script-cut-panels =
    Cut out the gray panels with a craft knife and a metal ruler, before you cut out the cards.

script-right-way-up =
    Have all the cards the right side up, with the one that has no windows kept apart.

script-crib = Keep the crib sheet in your wallet.

script-crib-for-list = Keep the crib sheet in your wallet until you know the list by heart.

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

script-invite =
    { $subject ->
        [sign]
            “You were born under one of twelve signs, and I have no way of knowing which. Think of
            yours, and keep it to yourself.”
        [animal]
            “One of these animals wants to hide inside your head. Choose it, but don’t tell me, and
            don’t point. Is it in there? Good. Keep it very quiet.”
        [fruit]
            “Choose one of these to eat in secret. Don’t tell me, and don’t point. Do you have one?
            Good. Hide it inside your head.”
        [picture]
            “Choose one of these pictures, but don’t tell me, and don’t point. Do you have one? Now
            shut your eyes, and make sure that you can still see it.”
        [playing-card]
            “Imagine a whole deck spread out in front of you, and take one card. Not the ace of
            spades: everybody takes that. Look at it, and show nobody.”
       *[other]
            “{ think-of }. Not your favorite, because I might guess that. Do you have one? Now
            change your mind. Good. Even you didn’t know that you would choose that.”
    }

script-at-a-glance =
    { $look ->
       *[classic] Look at the gap in the ring, not at each petal, and you can read it at arm’s length.
        [midnight]
            Look for the one heavy spot in the ring, not at each moon, and you can read it at arm’s
            length.
        [party]
            Look for the gap in the circle of dots, not at each spark, and you can read it at arm’s
            length.
        [victorian]
            Start from the corner inside the frame. Look for the gap among the solid centers, and you
            can read it at arm’s length.
        [plain]
            Start from the corner inside the frame. Look for the gap among the dots, and you can
            read it at arm’s length.
    }

script-reveal-entry =
    { $subject ->
        [letter]
            “Draw it in your mind, slowly. I can see the first stroke… no, don’t help. It’s
            { $entry }.”
        [sign]
            “You notice more than you let on, and you make up your own mind. That can only be one
            sign. You were born under { $entry }.”
        [month] “Think of the weather then. I can almost feel it… no, don’t help. It’s { $entry }.”
        [animal]
            “Let it move around in your head. Shh! I can hear it… I can nearly see it… It’s
            { entry.the }!”
        [fruit] “Take a big pretend bite. Oh, I can taste it too! It’s { entry.the }!”
        [picture]
            “Shut your eyes and look at it. I’m getting the colors… now the shape… It’s
            { entry.the }!”
        [playing-card]
            { FORM($forms, "colour", "black") ->
                [red] “It’s a red card, isn’t it? No, don’t help. It’s { entry.the }.”
               *[black] “It’s a black card, isn’t it? No, don’t help. It’s { entry.the }.”
            }
       *[other]
            “Say it over in your head. I’m getting the first letter… no, don’t help. It’s
            { entry.the }.”
    }
