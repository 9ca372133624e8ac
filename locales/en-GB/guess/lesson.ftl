### The teacher's guide. Text in quotation marks is for the teacher to say to the class.

# $deck is the name of the cards, such as "binary cards". Name school years if that is the custom.
# Here $level may also be "mixed".
lesson-lead =
    { $level ->
        [starter] A lesson with { $deck }, 1 to { $max }, for ages 7 to 9.
       *[core] A lesson with { $deck }, 1 to { $max }, for ages 10 to 13.
        [extension] A lesson with { $deck }, 1 to { $max }, for ages 14 and over.
        [mixed] A lesson with { $deck }, 1 to { $max }, for a class of mixed ability.
    }

## The secret

lesson-day-first = Do the day first, then the month.
lesson-stands-for = Each { noun } stands for a number:

## Aims

lesson-aim-most =
    { $level ->
        [starter] Most can find the cards for a number by splitting it into keys.
       *[core] Most can split any number into keys, and build cards of their own.
        [extension] Most can explain why every secret has its own pattern of answers.
    }
lesson-aim-some =
    { $level ->
        [starter] Some can describe a pattern on a card, and use it to predict.
       *[core] Some can explain why the trick never fails.
        [extension] Some can prove it, and work out how far any number of cards can reach.
    }
lesson-aim-parity =
    { $level ->
        [starter] Most can count the suits on some cards, and say which are odd and which even.
       *[other] Most can use parity, the oddness or evenness of each suit’s count, to find a lie.
    }
lesson-aim-some-lies =
    { $level ->
        [starter] Some can use the odd suits to catch a lie.
       *[core] Some can explain what the check cards do, and why the odd suits name the lie.
        [extension] Some can prove that parity checks correct any one error, and not two.
    }
lesson-aim-some-primes =
    Some can explain why the trick never fails: a number has only one prime factorisation.
lesson-skills =
    { $level ->
        [extension] Mental arithmetic; spotting patterns; conjecturing and proving
       *[other] Mental arithmetic; spotting patterns; conjecturing and explaining
    }

## Perform

lesson-turn-back = Turn your back while a pupil shows the class a secret { noun }.
lesson-stack =
    Stand the card with no windows against the board. Hold up each of the others, and let the whole
    class answer. Put it over the first: upright for a yes, and spun upside down, still facing the
    class, for a no.
lesson-pin-up =
    Have the display cards pinned up round the room, and let the class point out those that hold it.
    The slides show them too, one by one.
lesson-hold-up = Show each card on the slides, or hold up the display cards, and let the class answer.
# The next five are sentences of one speech, which the program puts in quotation marks.
lesson-invite = { think-of }. Show everyone but me.
lesson-which-cards = Now, which cards is it on?
lesson-this-card = Now, is it on this card?
lesson-which-shape =
    { $ink ->
       *[colour] In what colour?
        [black] In what shape?
    }
lesson-may-lie = You may lie to me once, so agree on a card.
lesson-repeat-stack =
    Do it three times. On the last, let them watch the open places dwindle as each card goes on.
lesson-repeat =
    Do it three times. On the last, ask the class to remember which cards got a <i>yes</i>.
lesson-promise =
    “I can’t read minds, and I haven’t learnt the cards by heart. By the end of this lesson you will
    all be able to do it.”
lesson-page-performs =
    The web page of the slides can be the magician instead. Press the class’s answer under each
    card, and it names what they chose without showing how.

## Hunt the pattern. $secret is a number.

lesson-give-out =
    Give out the small cards. In pairs, pupils pick { noun.a }, pull out the cards that hold it, and
    look for a link. Ask, in this order and only as needed:
lesson-notice = What do you notice about each card? What is the same, and what is different?
lesson-swap = Here is my numbered list. What happens if you swap each { noun } for its number?
lesson-one-window =
    Lay one window card on the card with no windows. What shows, compared with its list? What shows
    when you turn it round?
lesson-places-open = How many places are left open after one card? After two?
lesson-follow-colours =
    { $ink ->
       *[colour] Follow the colours along each card. In what order do they come? How long does each last?
        [black] Follow the shapes along each card. In what order do they come? How long does each last?
    }
lesson-one-card-shapes =
    { $ink ->
       *[colour]
            Which numbers are on only one card? Compare each with the first number on its card. What
            might its colour mean?
        [black]
            Which numbers are on only one card? Compare each with the first number on its card. What
            might its shape mean?
    }
lesson-one-card = Which numbers are on only one card? Where do they stand?
lesson-one-key-card =
    Which numbers are on only one card with two or more suits? Where do they stand?
lesson-find-cards = Find the cards for { $secret }.
lesson-count-suits = Count their suits. Then keep only those with two or more.
lesson-corners = Look at their top-left corners. How could you make { $secret }?
lesson-corners-shapes =
    { $ink ->
       *[colour] Look at their top-left corners, and at its colour on each. How could you make { $secret }?
        [black] Look at their top-left corners, and at its shape on each. How could you make { $secret }?
    }
lesson-test-idea = Does your idea work for { $secret }? Can you find a number that breaks it?

## Explain. $secret is a number.

lesson-turn-round =
    Let a pair who have found the rule perform it on you. Go through the working on the slides.
    Then turn the trick round, and split a number into its keys.
lesson-rule-of-keys = Ask how to get from one key to the next before the slide says.
lesson-biggest-key =
    “I want to put { $secret } on the cards. What is the biggest key that fits? What is left?”
lesson-biggest-key-times =
    “I want to put { $secret } on the cards. What is the biggest key that fits, and how many times
    does it go? What is left?”
lesson-biggest-factor =
    “I want to put { $secret } on the cards. What is the biggest key that goes into it exactly? What
    do we get when we divide?”
lesson-which-primes =
    “I want to put { $secret } on the cards. Which primes go into it, and how many times?”
lesson-pieces = Each prime’s piece is a key, so { $secret } goes { $where }.
# $numeral is the number in that base.
lesson-record =
    Record how many of each place value you used, and name the result: { $secret } is { $numeral }
    in base { $base }.
lesson-notation =
    Go from the keys to a way of writing numbers. Work one example each way with the class, and then
    leave them the table with gaps.
lesson-try-keys = Pupils work out the table with gaps, and then check each answer on their cards.
lesson-check-cards =
    Now count each suit on those cards. Wherever a count is odd, { $secret } goes on that suit’s
    check card, to make it even.
# $suits is a row of symbols, such as ♠ ♥.
lesson-take-card-away =
    Last, show all the cards for { $secret } but the one marked { $suits }, as a liar might.
lesson-add-card =
    Last, show all the cards for { $secret }, and add the one marked { $suits }, as a liar might.
lesson-count-again = Have the class count again: just those suits turn odd.
# Follows the sentence of the method that says where the key is.
lesson-windows-add =
    Show that adding the keys of the <i>yes</i> cards gives the same answer as the windows. The
    cards that pupils make next work by adding.
lesson-same-answers =
    Ask: could two numbers ever get the same answers? What would go wrong if they did?

## Build. $last is the largest number on the blank cards.

lesson-collect = Collect the small cards, or turn them face down.
lesson-fill-in = Each pair fills in the blank cards for 1 to { $last }, taking the numbers in order.
lesson-fill-in-shapes =
    Each pair fills in the blank cards for 1 to { $last }, taking the numbers in order and drawing
    each one’s shape round it.
lesson-fill-in-checks = They do the cards with keys first, and then the check cards.
lesson-spare-boxes = Some boxes may stay empty.
lesson-test-set = They test their set on another pair.
lesson-bug = “If the trick goes wrong, good: you have a bug to find. Which card is to blame?”

## Go further

lesson-hand-out =
    Give out the worksheets. Each has its own numbers, so pupils can share methods freely, though in
    a small range some questions will recur, and some numbers are a little easier than others.
lesson-always-works =
    <b>“It worked three times, so it always works.”</b> Ask how they could be sure without trying
    every number.

# Here $max is the end of a shorter range, and $keys is a list of its $cards keys.
lesson-fewer-numbers =
    Keep to the numbers up to { $max }. They need only the cards with the keys { $keys }, so put
    the others away.
lesson-no-windows = Lay the window cards out side by side, and read only their lists.
lesson-no-lies = Allow no lies at first, and use only the cards with two or more suits.
lesson-apparatus =
    { $level ->
        [starter] Build each key as a tower of cubes, and make numbers by joining whole towers.
       *[core] Write each key on a slip of paper, and make numbers by choosing slips, biggest first.
        [extension] Rule a column for each key, and tabulate the first few numbers before generalising.
    }
lesson-coins =
    { $level ->
        [extension] Rule a column for each key, and write the digit for each shape under it.
       *[other] Treat the keys as coins, and pay each number with as few as possible. The shapes count the coins.
    }
lesson-factor-trees = Give them a multiplication square, and draw factor trees together.
lesson-keep-cards =
    Let them keep their cards beside the worksheet, to check each answer after they have tried it.

lesson-double-range =
    Extend the cards to twice the range. Does any number already on them have to move? (No: the
    cards only gain numbers.)
lesson-design-windows =
    Design window cards for 0 to 7 on squared paper. Where must the holes go? (Write the numbers in
    two rows of four. Cut out those on each card’s list.)
lesson-five-suits =
    With five suits, how many cards could be told apart, and how many could have keys? (31 cards:
    five to check, and 26 with keys.)
# $sum is such as 2 × 3 × 5 = 30, and $key-count is how many factors it has.
lesson-most-cards =
    What is the most cards that any one number is on? ({ CAPITAL(WORDS($key-count)) }, and the first
    to do it is { $sum }.)
lesson-invent-keys =
    Invent a set of keys of your own. What must be true of them if every number is to be a sum of
    different keys? (Each may be at most one more than the total of those before it.)
# $answers is from 3 to 8, and $reach is the result of the sum.
lesson-more-answers =
    What if every question had { WORDS($answers) } possible answers? How far could four cards reach?
    (Up to { $answers }<sup>4</sup> − 1 = { GROUPED($reach) }.)
