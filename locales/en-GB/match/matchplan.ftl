### The teacher's guide to "last two cards match". Text in quotation marks is for the teacher to say.
### $pairs is how many pairs of cards there are. Two cards that match are "mates".

# Name school years if that is the custom. Here $level may also be "mixed".
matchplan-lead =
    { $level ->
        [starter] A lesson on remainders with { WORDS($pairs) } pairs of cards, for ages 7 to 9.
       *[core] A lesson on remainders with { WORDS($pairs) } pairs of cards, for ages 10 to 13.
        [extension]
            A lesson on remainders with { WORDS($pairs) } pairs of cards, for ages 14 and
            over.
        [mixed]
            A lesson on remainders with { WORDS($pairs) } pairs of cards, for a class of
            mixed ability.
    }

## The secret. The phrase comes between these two, with the count of each step's letters.

matchplan-handling =
    Stack one card of each kind face down, then their mates in the same order. Have the packet cut.
    Slide off the top half, and turn the other half face up beside it. For each letter of the
    phrase, a pupil picks either pile and moves its top card to its bottom. After each step of it,
    whose letters are counted below, set the two top cards aside.
matchplan-rule =
    The last two cards match, and so does every pair set aside. Each count is one less than a
    multiple of the cards then in a pile, and nothing else matters.

## Aims

matchplan-aim-most =
    { $level ->
        [starter] Most can count letters in groups, and say how many are left over.
       *[other] Most can use a remainder to tell whether a word works, and write a phrase that does.
    }
matchplan-aim-some =
    { $level ->
        [starter] Some can write a phrase that works.
       *[core] Some can explain why the choice of pile makes no difference.
        [extension] Some can prove the rule, and find counts that suit several sizes of pile.
    }

## The plan

matchplan-perform =
    Stack a set before the class comes in. Let one pupil cut, then call on a different pupil for
    each letter.
    .said = “You make every choice, and I never touch the order. Which pile: face up or face down?”
matchplan-page-performs =
    The web page of the slides has cards that everyone can see. Press the pile that the class calls.
matchplan-fewer-pairs = Five pairs are enough for the hunt, so have the rest put aside.
matchplan-give-out =
    Give out the small cards. Pupils cut them out, stack them and perform the trick once, following
    the slides. Ask, in this order and only as needed:
matchplan-any-word = Would any word do? Try your own name first. Stack the cards again after a miss.
# $pile is a number of cards.
matchplan-record = Which numbers of letters work for piles of { $pile }? And with fewer cards?
matchplan-face-up = Spread both piles so that you can see them. How is one like the other?
matchplan-pattern =
    Only the number of letters matters. One less than the size of a pile works, and so does one less
    than any multiple of it.
matchplan-how-many-moves = “So how many moves close the gap? What happens if we keep going?”
# $left is one less than $pile.
matchplan-remainder =
    { $level ->
        [starter]
            Count a long word’s letters in groups of { $pile }. Whole groups go round and change
            nothing. The word works if the letters left over come to { $left }.
       *[core]
            Whole rounds change nothing, so only the remainder matters. For piles of { $pile },
            divide the letters by { $pile }: the remainder must be { $left }.
        [extension]
            Whole rounds change nothing, so only the remainder matters. For piles of { $pile } it
            must be { $left }. Name it: the count is −1 modulo the size of a pile.
    }
# $words is one less than $pairs.
matchplan-write-how =
    { $words ->
        [one] Each pair of pupils finds a word for { WORDS($pairs) } pairs of cards, and tests it.
       *[other]
            Each pair of pupils writes a phrase of { WORDS($words) } words for { WORDS($pairs) }
            pairs of cards, and tests it on another pair. Apostrophes and other punctuation do not
            count.
    }
matchplan-bug = “If the trick goes wrong, good: you have a bug to find. Which word is to blame?”
matchplan-hand-out =
    Give out the worksheets. Each has its own words and numbers, so pupils can share methods freely.

## Misconceptions

matchplan-mistake-choice =
    <b>“It depends on which pile I pick.”</b> Have them spell a word all in one pile, then all in
    the other.
matchplan-mistake-pile =
    <b>Using the same size of pile for every word.</b> The piles lose a card after each.
matchplan-mistake-deal =
    <b>Dealing the top half off card by card.</b> That reverses it. It must be slid off in one piece.

## Support and challenge

matchplan-support-few = Use only two or three pairs, and keep every card in view.
matchplan-support-ring =
    Lay one pile in a circle, and count letters round it with a finger, as on a clock.
matchplan-challenge-name = Write a phrase with your own name in it. Where can the name go?
matchplan-challenge-word =
    Which length of word, up to twelve letters, works for the most sizes of pile? (Eleven, for
    piles of 2, 3, 4, 6 and 12.)
matchplan-topics = Division with remainders; multiples and factors; conjecturing and explaining
