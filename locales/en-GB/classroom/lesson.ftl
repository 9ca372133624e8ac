### The teacher's guide. Text in quotation marks is for the teacher to say to the class.

# $title is the user's own, or the name of the trick.
lesson-title = Lesson: { $title }
# $deck is the name of the cards, such as "binary cards". Name school years if that is the custom.
lesson-lead =
    { $level ->
        [starter] A 50-minute lesson with { $deck }, 1 to { $max }, for ages 7 to 9.
       *[core] A 50-minute lesson with { $deck }, 1 to { $max }, for ages 10 to 13.
        [extension] A 50-minute lesson with { $deck }, 1 to { $max }, for ages 14 and over.
    }

## What to print: a table with a row for each file

lesson-print =
    { $pupils ->
        [one] What to print for { $pupils } pupil
       *[other] What to print for { $pupils } pupils
    }
lesson-file = File
lesson-pages = Pages
lesson-copies = Copies
lesson-what = What it is
lesson-display =
    { $paper ->
        [A4] Big cards to hold up. In a large room, project them or enlarge them to A3.
        [Letter] Big cards to hold up. In a large room, project them or enlarge them to Tabloid.
       *[other] Big cards to hold up. In a large room, project them or enlarge them.
    }
lesson-display-panels = Cut out the grey panels.
# $sharing is how many pupils share a set.
lesson-cards =
    { $sharing ->
        [1] A set for each pupil, to cut out. Each set has its own letter.
       *[other] A set for each group of { WORDS($sharing) }, to cut out. Each set has its own letter.
    }
lesson-cards-panels = The grey panels need a craft knife, so cut those yourself.
lesson-blank-cards = Cards to fill in, one set between two pupils.
lesson-worksheets = A different sheet for each pupil, all equally hard.
lesson-answers = Your marking key, in the same order.
lesson-handout =
    The explanation to take home, if you wish. It gives the secret away, so keep it until the end.
lesson-actual-size =
    Print at actual size; black and white will do. Print the cards on one side only.
lesson-two-sided = The worksheets can go on both sides: each pupil starts on a new leaf.
lesson-equipment = You will also need scissors and pencils.

## The secret

lesson-secret = The secret, in one minute
lesson-rehearse = Try it twice on a colleague, and you are ready.
lesson-day-first = Do the day first, then the month.
lesson-stands-for = Each { noun } stands for a number:

## Aims

lesson-aims = Aims
lesson-aim-all = Everyone can perform the trick.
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
        [extension] Some can prove it, and show that no yes/no cards can beat binary.
    }
lesson-topics = Curriculum topics
lesson-skills =
    { $level ->
        [extension] Mental arithmetic; spotting patterns; conjecturing and proving
       *[other] Mental arithmetic; spotting patterns; conjecturing and explaining
    }

## Perform

lesson-plan = The plan
lesson-perform = 0 to 5 minutes: perform
lesson-turn-back = Turn your back while a pupil shows the class a secret { noun }.
lesson-choose-from-list = They choose from the numbered list, as its first entry is on no card.
lesson-stack =
    Stand the card with no windows against the board. Hold up each of the others, and let the whole
    class answer. Put it over the first: upright for a yes, and upside down for a no.
lesson-pin-up =
    Have the display cards pinned up round the room, and let the class point out those that hold it.
lesson-hold-up = Hold up each display card, and let the whole class answer.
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
    Do it three times. On the last, put the <i>yes</i> cards up on the board and leave them there.
lesson-promise =
    “I can’t read minds, and I haven’t learnt the cards by heart. By the end of this lesson you will
    all be able to do it.”

## Hunt the pattern. $secret is a number.

lesson-hunt = 5 to 15 minutes: hunt the pattern
lesson-give-out =
    Give out the small cards. In pairs, pupils pick { noun.a }, pull out the cards that hold it, and
    look for a link. Ask, in this order and only as needed:
lesson-notice = What do you notice about each card? What is the same, and what is different?
lesson-swap = Here is my numbered list. What happens if you swap each { noun } for its number?
lesson-one-window =
    Lay one window card on the card with no windows. What shows, compared with its list? What shows
    when you turn it round?
lesson-places-open = How many places are left open after one card? After two?
lesson-one-card = Which numbers are on only one card? Where do they stand?
lesson-one-key-card =
    Which numbers are on only one card with two or more suits? Where do they stand?
lesson-find-cards = Find the cards for { $secret }.
lesson-count-suits = Count their suits. Then keep only those with two or more.
lesson-corners = Look at their top-left corners. How could you make { $secret }?
lesson-test-idea = Does your idea work for { $secret }? Can you find a number that breaks it?
# The scheme's pattern follows.
lesson-should-find = <b>What they should find.</b>

## Explain. $secret is a number.

lesson-explain = 15 to 25 minutes: explain
lesson-turn-round =
    Let a pair who have found the rule perform it on you. Then turn the trick round, and build a
    number from its keys on the board.
lesson-biggest-key =
    “I want to put { $secret } on the cards. What is the biggest key that fits? What is left?”
lesson-biggest-key-times =
    “I want to put { $secret } on the cards. What is the biggest key that fits, and how many times
    does it go? What is left?”
lesson-which-primes =
    “I want to put { $secret } on the cards. Which primes go into it, and how many times?”
# $numeral is the number in that base.
lesson-record =
    Record how many of each place value you used, and name the result: { $secret } is { $numeral }
    in base { $base }.
lesson-check-cards =
    Now count each suit on those cards. Wherever a count is odd, { $secret } goes on that suit’s
    check card, to make it even.
# $suits is a row of symbols, such as ♠ ♥.
lesson-take-card-away =
    Last, put up all the cards for { $secret }, and take away the one marked { $suits }, as a liar
    might.
lesson-add-card =
    Last, put up all the cards for { $secret }, and add the one marked { $suits }, as a liar might.
lesson-count-again = Have the class count again: just those suits turn odd.
lesson-windows-add =
    The number in a card’s top-left corner is its key. Show that adding the keys of the <i>yes</i>
    cards gives the same answer as the windows. The cards that pupils make next work by adding.
lesson-same-answers =
    Ask: could two numbers ever get the same answers? What would go wrong if they did?

## Build. $last is the largest number on the blank cards.

lesson-build = 25 to 35 minutes: build your own
lesson-collect = Collect the small cards, or turn them face down.
lesson-fill-in = Each pair fills in the blank cards for 1 to { $last }, taking the numbers in order.
lesson-fill-in-shapes =
    Each pair fills in the blank cards for 1 to { $last }, taking the numbers in order and drawing
    each one’s shape round it.
lesson-test-set = They test their set on another pair.
lesson-bug = “If the trick goes wrong, good: you have a bug to find. Which card is to blame?”

## Go further

lesson-further = 35 to 50 minutes: go further
lesson-hand-out =
    Give out the worksheets. Each has its own numbers, so pupils can share methods freely, though in
    a small range some questions will recur. Keep three minutes at the end to ask:
# $next is one more than the largest secret.
lesson-reach-next =
    How could we make the trick reach { $next }? (Split it into keys, making a new card if it needs
    one, and write it on each.)
lesson-last-question =
    { $level ->
        [starter] Who will you show this to tonight, and what will you say?
       *[other]
            How few yes/no questions could find any number up to a million? (Twenty, since
            2<sup>20</sup> = { GROUPED(1048576) }.)
    }

lesson-misconceptions = Misconceptions to listen for
lesson-always-works =
    <b>“It worked three times, so it always works.”</b> Ask how they could be sure without trying
    every number.

lesson-support = For pupils who need more time
lesson-fewer-numbers =
    Keep to the numbers up to { $last }, and put away the cards that are not needed.
lesson-towers = Build each key as a tower of cubes, and make numbers by joining whole towers.
lesson-factor-trees = Give them a multiplication square, and draw factor trees together.
lesson-keep-cards =
    Let them keep their cards beside the worksheet, to check each answer after they have tried it.

lesson-challenge = For pupils who race ahead
lesson-double-range =
    Extend the cards to twice the range. Does any number already on them have to move? (No: the
    cards only gain numbers.)
lesson-invent-keys =
    Invent a set of keys of your own. What must be true of them if every number is to be a sum of
    different keys? (Each may be at most one more than the total of those before it.)
# $answers is from 3 to 8, and $reach is the result of the sum.
lesson-more-answers =
    What if every question had { WORDS($answers) } possible answers? How far could four cards reach?
    (Up to { $answers }<sup>4</sup> − 1 = { GROUPED($reach) }.)
