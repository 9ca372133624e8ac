### The handout of "last two cards match", in which a friend spells a phrase with two piles of cards.
### $pairs is how many pairs of cards there are, from 2 to 26. Two cards that match are "mates".

# The title of every part, unless the user gives one. Plain text.
match-trick-name = Last two cards match
match-lead = Your friend makes every choice, and the cards still find their partners.

match-effect = The effect
match-two-piles =
    There are two piles of { WORDS($pairs) } cards. Your friend spells out a magic phrase, mixing
    whichever pile they like for each letter, and cards are set aside two at a time. The last two
    cards match. Then you turn over the others, and <i>every</i> pair matches. The phrase is:

match-cards = The cards
# For a screen reader. Plain text.
match-back = a face-down card
match-mates =
    You need two of each, all with the same back. Two cards that match are called <b>mates</b>.

## How to perform it. Each colon leads to a picture.

match-perform = How to perform it
match-pictures = The pictures show the top card on the left, and let you see every face.
match-save-room =
    To save room they use only { WORDS($pairs) } pairs, and the phrase { $phrase }.
match-stack =
    <b>Stack the cards</b> in secret, face down: one of each kind, then their mates in the same
    order:
match-cut =
    <b>Let your friend cut</b> as often as they like, but not shuffle. One cut might give this:
match-split =
    <b>Split the packet.</b> Slide off the top half without changing its order, and lay it face
    down. Turn the other half face up beside it:
match-spell-word = <b>Spell the first word.</b>
match-spell-line = <b>Spell the first word or line.</b>
match-each-letter =
    For each letter your friend picks either pile, and moves its top card to its bottom.
# $step is the first word or line. $down and $up count its letters; if $up is 0, $down is 1.
match-suppose =
    { $up ->
        [0] Suppose that for “<bdi>{ $step }</bdi>” they pick the face-down pile for one letter:
       *[other]
            { $down ->
                [one]
                    Suppose that for “<bdi>{ $step }</bdi>” they pick the face-down pile for one
                    letter, and the face-up pile for { WORDS($up) }:
               *[other]
                    Suppose that for “<bdi>{ $step }</bdi>” they pick the face-down pile for
                    { WORDS($down) } letters, and the face-up pile for { WORDS($up) }:
            }
    }
match-set-aside = <b>Set the two top cards aside</b> together, without showing the face-down one:
match-finish =
    { $pairs ->
        [2]
            <b>One card is left</b> in each pile. Turn the face-down one over: they match. Let that
            sink in, then show the other pair.
       *[other]
            <b>Go on</b> in the same way until one card is left in each pile. Turn the face-down one
            over: they match. Let that sink in, then show all the other pairs.
    }
# Beside the rows of a picture. The first two are also buttons on the web page.
match-row-down = Face-down pile
match-row-up = Face-up pile
match-row-aside = Set aside

## Why it works. $gap is one less than $pairs.

match-why = Why it works
match-ring =
    <b>Cutting changes nothing that matters.</b> Imagine the packet bent into a ring. Every card is
    opposite its mate, and a cut only turns the ring. So the two halves always hold the same kinds
    in the same order.
match-mirror =
    <b>Turning a pile over reverses it.</b> Now the piles are mirror images: the top card of one is
    the mate of the bottom card of the other.
match-cards-above =
    { $gap ->
        [one] With { WORDS($pairs) } cards in a pile, that mate has one card above it.
       *[other] With { WORDS($pairs) } cards in a pile, that mate has { WORDS($gap) } cards above it.
    }
match-no-choice =
    <b>The choice is no choice.</b> Keep your eye on the mate of the face-down pile’s top card. Move
    a card in the face-up pile, and that mate rises one place. Move a card in the face-down pile,
    and there is a new top card, whose mate is one place higher than the last. Either way, the gap
    closes by one.
match-gap-gone =
    { $gap ->
        [one] After one move it is gone, and the two top cards are mates.
       *[other] After { WORDS($gap) } moves it is gone, and the two top cards are mates.
    }
match-rule =
    Take them away, and what is left is mirrored again, with one card fewer. So piles of <i>N</i>
    cards need <i>N</i> − 1 letters. Another <i>N</i> moves go once more round the ring, so
    2<i>N</i> − 1 or 3<i>N</i> − 1 letters will do as well:
# The headings of a table.
match-pile-size = Cards in each pile
match-letters-that-work = Letters that work
match-our-phrase = Our phrase

## Write your own phrase

match-write = Write your own phrase
# $piles is a list of numbers.
match-try-eleven = Which sizes of pile could a word of eleven letters be used for?
    .answer =
        { $piles }. Add one to the number of letters: 11 + 1 = 12. Any pile whose size divides into
        12 will do.
# $phrase is the second in phrases/examples.txt, and $word is its faulty word. $counts is a list.
match-try-mend =
    Someone tries “{ $phrase }” with { WORDS($pairs) } pairs. Which word lets them down? Mend it.
    .answer =
        { $word } has { $letters } letters, but piles of { $pile } need { $counts } and so on. Any
        word of such a length will do.
# $phrases is a list of two, each in quotation marks.
match-try-own =
    Write a phrase of your own for five pairs. Use the table to choose the length of each of its
    four words, then test it with the cards.
    .answer = There are many. Here are two: { $phrases }
match-try-whole-deck =
    A whole deck of playing cards has 26 pairs. What is the smallest number of letters that its
    first step could have? And the whole phrase?
    .answer =
        25 for the first step, so it must be a line of several words. In all, 25 + 24 + … + 1 = 325.

match-credit-heading = Where it comes from
match-credit =
    Howard Adams invented this trick, and published it in <i>OICUFESP</i> in 1984. Martin Gardner
    described it in <i>GAMES</i> magazine in February 2010, and challenged his readers to find a
    phrase for larger sets, or even for the whole deck.
match-answers = Answers
