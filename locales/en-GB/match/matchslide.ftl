### The slides of "last two cards match". A heading should fit one line of about 50 characters.

# Plain text.
matchslide-invite = You make every choice. Will the cards find their partners?

## Pupils perform it, and hunt for the rule

matchslide-stack = Your turn: stack the cards
matchslide-fewer-pairs = Use only five pairs.
matchslide-stack-how = One of each kind, then their mates in the same order, all face down:
matchslide-cut = Cut as often as you like, but do not shuffle.
matchslide-spell = Then spell the phrase
matchslide-split = Slide off the top half. Turn the other half face up beside it.
matchslide-each-letter = For each letter, pick either pile. Move its top card to the bottom.
matchslide-set-aside = After each word, set the two top cards aside. Do they match?
# For a phrase with a step of several words. A slash is printed after each step.
matchslide-set-aside-at-slashes = At each /, set the two top cards aside. Do they match?
matchslide-hunt = Which words work?
matchslide-try-words = Try words of your own. Note those that bring two mates to the top.
# Plain text.
matchslide-predict = Predict a long word that will work, and test it. The secret is on the next slide.

## The explanation

matchslide-mirror = The two piles are mirror images
matchslide-top-is-left = The top of each pile is on the left.
# $up is yes if the last of the $moves was in the face-up pile.
matchslide-move =
    { $moves ->
        [0] Where is the mate of the top face-down card?
       *[other]
            { $up ->
               *[yes] Letter { $moves }: a move in the face-up pile
                [no] Letter { $moves }: a move in the face-down pile
            }
    }
# $card is a letter.
matchslide-gap =
    { $gap ->
        [0] The mate of { $card } is on top. They match!
        [one] The mate of { $card } has one card above it.
       *[other] The mate of { $card } has { WORDS($gap) } cards above it.
    }
matchslide-rule = Could a longer word work too?
matchslide-rule-answer = One less than any multiple of the pile
# A heading, and the name of an activity in the plan. Plain text.
matchslide-remainders = Remainders
matchslide-whole-rounds =
    Every five moves bring A back to the top. So <b>divide</b> by five: count in fives, and see how
    many are left over. That is the <b>remainder</b>.
# Follows the sum 13 ÷ 5, whose remainder is three. D is a card.
matchslide-so-many-moves = Three moves bring <b>D</b> to the top.
matchslide-test =
    Divide the number of letters by the size of a pile. A word works if the remainder is one less
    than that size.
# The heading of a column.
matchslide-remainder = Remainder
# Each of these three says how to start on a question.
matchslide-how-which = Add one to the number of letters. Which numbers go into that exactly?
matchslide-how-both = Find the first number in both times tables, and take one away.
matchslide-how-shortest =
    The shortest word that works has one letter fewer than a pile has cards. The piles shrink after
    each word.

## The task. $words is one less than $pairs.

matchslide-write = Write your own phrase
matchslide-write-words =
    { $words ->
        [one] For { WORDS($pairs) } pairs you need one word. Make it magical!
       *[other] For { WORDS($pairs) } pairs you need { WORDS($words) } words. Make them magical!
    }
matchslide-write-check = Check each word’s letters against the size of the piles.
matchslide-write-test = Test it on another pair. If it goes wrong, find the word to blame.
