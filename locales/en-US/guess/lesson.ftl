lesson-lead =
    { $level ->
        [starter] A lesson with { $deck }, 1 to { $max }, for grades 2 to 4.
       *[core] A lesson with { $deck }, 1 to { $max }, for grades 5 to 8.
        [extension] A lesson with { $deck }, 1 to { $max }, for grades 9 and up.
        [mixed] A lesson with { $deck }, 1 to { $max }, for a class at several levels.
    }

lesson-skills =
    { $level ->
        [extension] Mental math; spotting patterns; conjecturing and proving
       *[other] Mental math; spotting patterns; conjecturing and explaining
    }

lesson-turn-back = Turn your back while a student shows the class a secret { noun }.

lesson-stack =
    Stand the card with no windows against the board. Hold up each of the others, and let the whole
    class answer. Put it over the first: right side up for a yes, and spun upside down, still facing
    the class, for a no.

lesson-pin-up =
    Have the display cards posted around the room, and let the class point out those that hold it.
    The slides show them too, one by one.

lesson-which-shape =
    { $ink ->
       *[colour] In what color?
        [black] In what shape?
    }

lesson-promise =
    “I can’t read minds, and I haven’t learned the cards by heart. By the end of this lesson you
    will all be able to do it.”

lesson-give-out =
    Hand out the small cards. In pairs, students pick { noun.a }, pull out the cards that hold it,
    and look for a link. Ask, in this order and only as needed:

lesson-one-window =
    Lay one window card on the card with no windows. What shows, compared with its list? What shows
    when you turn it around?

lesson-turn-round =
    Let a pair that has found the rule perform it on you. Go through the steps on the slides.
    Then turn the trick around, and split a number into its keys.

lesson-biggest-key-times =
    “I want to put { $secret } on the cards. What is the biggest key that fits, and how many times
    does it go in? What is left?”

lesson-windows-add =
    Show that adding the keys of the <i>yes</i> cards gives the same answer as the windows. The
    cards that students make next work by adding.

lesson-fill-in-shapes =
    Each pair fills in the blank cards for 1 to { $last }, taking the numbers in order and drawing
    each one’s shape around it.

lesson-factor-trees = Give them a multiplication chart, and draw factor trees together.

lesson-aim-some-primes =
    Some can explain why the trick never fails: a number has only one prime factorization.

lesson-follow-colours =
    { $ink ->
       *[colour] Follow the colors along each card. In what order do they come? How long does each last?
        [black] Follow the shapes along each card. In what order do they come? How long does each last?
    }

lesson-one-card-shapes =
    { $ink ->
       *[colour]
            Which numbers are on only one card? Compare each with the first number on its card. What
            might its color mean?
        [black]
            Which numbers are on only one card? Compare each with the first number on its card. What
            might its shape mean?
    }

lesson-corners-shapes =
    { $ink ->
       *[colour] Look at their top-left corners, and at its color on each. How could you make { $secret }?
        [black] Look at their top-left corners, and at its shape on each. How could you make { $secret }?
    }

lesson-hand-out =
    Hand out the worksheets. Each has its own numbers, so students can share methods freely, though
    in a small range some questions will recur, and some numbers are a little easier than others.

lesson-fewer-numbers =
    Stick to the numbers up to { $max }. They need only the cards with the keys { $keys }, so put
    the others away.

lesson-apparatus =
    { $level ->
        [starter] Build each key as a tower of cubes, and make numbers by joining whole towers.
       *[core] Write each key on a slip of paper, and make numbers by choosing slips, biggest first.
        [extension] Draw a column for each key, and tabulate the first few numbers before generalizing.
    }

lesson-coins =
    { $level ->
        [extension] Draw a column for each key, and write the digit for each shape under it.
       *[other] Treat the keys as coins, and pay each number with as few as possible. The shapes count the coins.
    }

lesson-design-windows =
    Design window cards for 0 to 7 on grid paper. Where must the holes go? (Write the numbers in two
    rows of four. Cut out those on each card’s list.)
lesson-try-keys = Students work out the table with gaps, and then check each answer on their cards.
