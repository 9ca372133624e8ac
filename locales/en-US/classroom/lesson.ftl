lesson-lead =
    { $level ->
        [starter] A 50-minute lesson with { $deck }, 1 to { $max }, for grades 2 to 4.
       *[core] A 50-minute lesson with { $deck }, 1 to { $max }, for grades 5 to 8.
        [extension] A 50-minute lesson with { $deck }, 1 to { $max }, for grades 9 and up.
    }

lesson-print =
    { $pupils ->
        [one] What to print for { $pupils } student
       *[other] What to print for { $pupils } students
    }

lesson-display =
    { $paper ->
        [Letter] Big cards to hold up. In a large room, project them or enlarge them to 11 × 17.
       *[other] Big cards to hold up. In a large room, project them or enlarge them.
    }

lesson-display-panels = Cut out the gray panels.

lesson-cards =
    { $sharing ->
        [1] A set for each student, to cut out. Each set has its own letter.
       *[other]
            A set for each group of { WORDS($sharing) }, to cut out. Each set has its own letter.
    }

lesson-cards-panels = The gray panels need a craft knife, so cut those yourself.

lesson-blank-cards = Cards to fill in, one set for every two students.

lesson-worksheets = A different sheet for each student, all equally hard.

lesson-answers = Your answer key, in the same order.

lesson-actual-size =
    Print at actual size; black and white is fine. Print the cards on one side only.

lesson-two-sided = The worksheets can go on both sides: each student starts on a new sheet.

lesson-aims = Objectives

lesson-topics = Topics covered

lesson-skills =
    { $level ->
        [extension] Mental math; spotting patterns; conjecturing and proving
       *[other] Mental math; spotting patterns; conjecturing and explaining
    }

lesson-turn-back = Turn your back while a student shows the class a secret { noun }.

lesson-stack =
    Stand the card with no windows against the board. Hold up each of the others, and let the whole
    class answer. Put it over the first: right side up for a yes, and upside down for a no.

lesson-pin-up =
    Have the display cards posted around the room, and let the class point out those that hold it.

lesson-which-shape =
    { $ink ->
       *[colour] In what color?
        [black] In what shape?
    }

lesson-promise =
    “I can’t read minds, and I haven’t learned the cards by heart. By the end of this lesson you
    will all be able to do it.”

lesson-hunt = 5 to 15 minutes: find the pattern

lesson-give-out =
    Hand out the small cards. In pairs, students pick { noun.a }, pull out the cards that hold it,
    and look for a link. Ask, in this order and only as needed:

lesson-one-window =
    Lay one window card on the card with no windows. What shows, compared with its list? What shows
    when you turn it around?

lesson-turn-round =
    Let a pair that has found the rule perform it on you. Then turn the trick around, and build a
    number from its keys on the board.

lesson-biggest-key-times =
    “I want to put { $secret } on the cards. What is the biggest key that fits, and how many times
    does it go in? What is left?”

lesson-windows-add =
    The number in a card’s top-left corner is its key. Show that adding the keys of the <i>yes</i>
    cards gives the same answer as the windows. The cards that students make next work by adding.

lesson-fill-in-shapes =
    Each pair fills in the blank cards for 1 to { $last }, taking the numbers in order and drawing
    each one’s shape around it.

lesson-hand-out =
    Hand out the worksheets. Each has its own numbers, so students can share methods freely, though
    in a small range some questions will recur. Save three minutes at the end to ask:

lesson-support = For students who need more time

lesson-fewer-numbers =
    Stick to the numbers up to { $last }, and put away the cards that are not needed.

lesson-factor-trees = Give them a multiplication chart, and draw factor trees together.

lesson-challenge = For students who finish early
