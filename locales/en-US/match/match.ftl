match-rule =
    Take them away, and what is left is mirrored again, with one card fewer. So piles of <i>N</i>
    cards need <i>N</i> − 1 letters. Another <i>N</i> moves go once more around the ring, so
    2<i>N</i> − 1 or 3<i>N</i> − 1 letters will work too:

match-try-eleven = Which sizes of pile could a word of eleven letters be used for?
    .answer =
        { $piles }. Add one to the number of letters: 11 + 1 = 12. Any pile whose size divides 12
        will work.

match-try-mend =
    Someone tries “{ $phrase }” with { WORDS($pairs) } pairs. Which word is the problem? Fix it.
    .answer =
        { $word } has { $letters } letters, but piles of { $pile } need { $counts }, and so on. Any
        word of such a length will work.
