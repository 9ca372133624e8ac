### A pupil's worksheet on "last two cards match", and the answers in the teacher's key.
### $pile is how many cards each pile has. At the starter $level the reader is about eight.

## The reminder at the top

remainders-rule =
    { $level ->
        [starter]
            A word <b>works</b> if it has one letter fewer than the cards in a pile. You can add a
            whole pile’s worth of letters, too. For piles of seven: 6, 13 or 20 letters.
       *[other]
            A word <b>works</b> if its number of letters is one less than a multiple of the cards in
            each pile.
    }
remainders-piles-shrink =
    With five pairs, the piles start with five cards each, and lose one after every word.

## Questions

# A row of lettered cards follows.
remainders-moves =
    This pile has A on top. You move the top card to the bottom <b>{ $moves }</b> times. Which card
    is on top now?
remainders-count = How many letters has <b>{ $word }</b>?
remainders-divide =
    { $level ->
        [starter] Put them in groups of <b>{ $pile }</b>. How many are left over?
       *[other] What is the remainder when you divide that by <b>{ $pile }</b>?
    }
remainders-counts = Write the three smallest numbers of letters that work for piles of <b>{ $pile }</b>.
remainders-counts-above =
    Write the first three numbers of letters above <b>{ $above }</b> that work for piles of
    <b>{ $pile }</b>.
remainders-which-words = Ring the words that work for piles of <b>{ $pile }</b>:
remainders-which-piles =
    A line has <b>{ $letters }</b> letters. List every size of pile, from two up, that it works for.
remainders-both =
    What is the smallest number of letters that works for piles of <b>{ $first }</b> and also for
    piles of <b>{ $second }</b>?
remainders-shortest = What is the fewest letters that a whole phrase for <b>{ $pairs }</b> pairs could have?
remainders-missing = This phrase is for <b>{ $pairs }</b> pairs. Fill the gap with any word that works:
# $words is one less than $pairs.
remainders-write =
    Write a phrase of your own for { WORDS($pairs) } pairs. It needs { WORDS($words) } words. Put
    the number of letters under each.
remainders-reason =
    { $level ->
        [starter] There are two cards in each pile. What do you notice about the numbers that work?
       *[core] A word works for piles of six. Explain why it still works with six more letters.
        [extension]
            Explain why it makes no difference how the letters of a word are shared between the two
            piles.
    }
    .answer =
        { $level ->
            [starter] They are the odd numbers.
           *[core]
                Each move closes the gap to the mate by one, going round a ring of six. Six more
                moves go once round, and end at the same place.
            [extension]
                The piles are mirror images, so a move in either brings the mate of the face-down
                top card one place nearer the top. Only the total of the moves counts.
        }

## The working in the key

remainders-division = { $count } ÷ { $pile } is { $whole }, remainder { $left }.
remainders-one-less = Each is one less than a multiple of { $pile }.
remainders-factors = They are the factors of { $next }.
remainders-common-multiple = It is one less than { $next }, their lowest common multiple.
remainders-missing-answer =
    Any word with so many letters, as the piles then have { $pile } cards. Ours was { $word }.
# The numbers of letters that each word may have follow.
remainders-write-answer = One is “{ $phrase }” The words may have, in turn, so many letters:
