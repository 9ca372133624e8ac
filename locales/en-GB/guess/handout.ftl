### The handout of "guess my number". It speaks to a child who will perform for a friend.

# $deck is the name of the cards, such as "binary cards". $trick is card-trick-name.
handout-title = { $trick }, with { $deck }
handout-lead = Read a friend’s mind with { $deck }, then find out how you did it.

## The effect: one paragraph

handout-secret =
    { $subject ->
        [number] A friend thinks of a whole number from 1 to { $max } and keeps it secret.
        [day] A friend thinks of their birthday and keeps it secret.
       *[other] A friend picks { noun.a } from a list of { $max } and keeps it secret.
    }
handout-show =
    { $subject ->
        [day]
            You show them { cards } for the day, and they tell you only whether their day is there.
       *[other] You show them { cards }, and they tell you only whether their { noun } is there.
    }
handout-show-colours =
    { $subject ->
        [day]
            You show them { cards } for the day, and they tell you only whether their day is there
            and, if it is, what colour it has.
       *[other]
            You show them { cards }, and they tell you only whether their { noun } is there and, if
            it is, what colour it has.
    }
handout-show-shapes =
    { $subject ->
        [day]
            You show them { cards } for the day, and they tell you only whether their day is there
            and, if it is, what shape it has.
       *[other]
            You show them { cards }, and they tell you only whether their { noun } is there and, if
            it is, what shape it has.
    }
handout-catch-lie =
    They may even lie once. You name the { noun }, and you point to the card they lied about.
handout-drop-cards =
    You drop the cards in a pile, and there is their { noun }, looking out through a window.
handout-name-it =
    { $cards ->
        [one] You hardly glance at the card, yet you name it at once.
       *[other] You hardly glance at the cards, yet you name it at once.
    }
handout-then-month = Then you do the same for the month.

## How to perform it: numbered steps

handout-show-pictures = Let your friend look through the pictures on the cards.
# The menu is the card that is headed by card-menu.
handout-show-menu = Let your friend choose from the menu, then put it aside.
handout-read-out-or-show = Read out the { noun.plural }, or let your friend look through the cards.
handout-invite = Say: <i>“{ think-of }. Don’t tell me what it is.”</i>
handout-ask = Show each card, and ask: <i>“Is your { noun } here?”</i> Give them time to look.
handout-ask-beside = If it is, ask which shape is beside it.
handout-ask-shape =
    { $ink ->
       *[colour] If it is, ask for its colour or its shape.
        [black] If it is, ask for its shape.
    }
handout-allow-lie = Tell them first that they may lie about one card, or about none.
handout-cover = Cover the stack with your hand while they name their { noun }. Then let them look.
handout-pause = Pause as if you were listening to their thoughts. Then tell them the answer.

## The numbered list, for words and pictures

handout-list = The numbered list
handout-disguise =
    Each { noun } is a number in disguise: its place in this list. Keep the list out of sight.
handout-read-as-entries =
    Wherever the rest of this handout speaks of a number, the cards show that number’s { noun }.
handout-months-alike =
    The rest of this handout is about the day cards, and the month cards work in the same way.
# $entry is a month. $sum is such as 2 + 8 = 10, and $key-count is how many terms it has.
handout-month-example =
    { $key-count ->
        [0] For example, { $entry } is { $where }.
        [1] For example, { $entry } is { $where }.
       *[other] For example, { $entry } is { $where }, since { $sum }.
    }

## The cards

handout-cards = The cards
# For a screen reader. Plain text.
handout-base-card = The base card, which shows every { noun }.
handout-panels =
    The grey panels are cut out. The card with none goes at the bottom of the stack.
# $keys is a list of $key-count numbers.
handout-keys =
    { $key-count ->
        [one] The key is { $keys }.
       *[other] The keys are { $keys }.
    }
handout-no-key = Cards with a single suit have no key.
handout-taste =
    This deck is too big to picture here, so the table gives only a taste of each card.
handout-taste-of-first =
    This deck is too big to picture here, so the table gives only a taste of the first { $count }
    cards.
handout-fullest = The fullest holds { GROUPED($count) } { noun.plural }.

## Worked examples. $suits is a row of symbols, such as ♠♥.

handout-examples = Worked examples
handout-thinks-of = Your friend thinks of { entry.the }
handout-lie = They decide to lie about the card marked { $suits }, so you hear:
# $counts is a list such as "2 ♠, 3 ♥ and 1 ♣", and $odd is a list of symbols.
handout-count-suits =
    In the <i>yes</i> pile you count { $counts }. The odd suits are { $odd }, so the card marked
    { $suits } was the lie.
# A sum follows each of these two.
handout-move-in = Move it into the <i>yes</i> pile, and the keys there make:
handout-move-out = Move it out of the <i>yes</i> pile, and the keys there make:
handout-it-is = It is { $where }.
handout-upright =
    { $key-count ->
        [one] Only that card goes on the right way up.
       *[other] Only those go on the right way up.
    }
handout-none-turned = So nothing is turned.
handout-halves = Each card covers half of the places that were still open:
# For a screen reader. Plain text.
handout-open-places = The places still open after { cards }.
handout-white-places = The white places are those you can still see after each card is added.
handout-add-instead = If you had no windows, you could add the keys instead:
handout-only-yeses = Most cards get a no. These get a yes:
handout-you-hear = Here is what you hear:
# $sum is such as 2 + 8 = 10.
handout-sum-is-entry = <b>{ $sum }</b>, which is { entry.the }
handout-truth = This time they tell the truth, so every suit comes out even.
handout-so-answer =
    { $subject ->
        [number] So the answer is { $sum }.
        [day] So the answer is { $sum }.
       *[other] So the answer is { $sum }, which is { entry.the }.
    }
handout-nothing-to-do =
    { $subject ->
        [number] There is nothing to work out: the answer is { $secret }.
        [day] There is nothing to work out: the answer is { $secret }.
       *[other] There is nothing to work out: the answer is { $secret }, which is { entry.the }.
    }

handout-by-hand = Make a small set by hand

## Things to try

handout-quiz = Your friend’s { noun } is { $where }, and on no other card. What is it?
handout-quiz-truthful =
    Your friend tells the truth. Their { noun } is { $where }, and on no other card with a key. What
    is it?
handout-quiz-answer =
    { $subject ->
        [number] { $sum }.
        [day] { $sum }.
       *[other] { $sum }, which is { entry.the }.
    }
handout-puzzle = Without looking, work out where { entry.the } appears on the cards. Then check.
# $terms is such as 2 + 8, and $key-count is how many there are.
handout-puzzle-answer =
    { $key-count ->
        [0] It is { $where }.
        [1] It is { $where }.
       *[other] { $secret } = { $terms }, so it is { $where }.
    }
handout-puzzle-answer-with-suits =
    { $key-count ->
        [1] It is { $where }, and on whichever single-suit cards make every suit even.
       *[other]
            { $secret } = { $terms }, so it is { $where }, and on whichever single-suit cards make
            every suit even.
    }

## If it goes wrong: a list

handout-missed =
    <b>They missed it.</b> This is the usual cause. Ask them to look again at the cards they said no
    to.
handout-outside-list = <b>They chose outside the list.</b> Anything else is on no card.
handout-outside-range =
    <b>They chose outside the range.</b> The cards know nothing of fractions, or of numbers above
    { $max }.
handout-missing = <b>A card is missing.</b> Count them: you should have { WORDS($cards) }.
handout-missing-window =
    <b>A card is missing.</b> Count them: you should have { WORDS($cards) } with windows, and one
    without.
