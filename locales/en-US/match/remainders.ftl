remainders-count = How many letters does <b>{ $word }</b> have?

remainders-which-words = Circle the words that work for piles of <b>{ $pile }</b>:

remainders-missing = This phrase is for <b>{ $pairs }</b> pairs. Fill in the blank with any word that works:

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
                Each move closes the gap to the mate by one, going around a circle of six. Six more
                moves go once around, and end at the same place.
            [extension]
                The piles are mirror images, so a move in either brings the mate of the face-down
                top card one place nearer the top. Only the total of the moves counts.
        }

remainders-common-multiple = It is one less than { $next }, their least common multiple.
