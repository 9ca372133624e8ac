matchplan-lead =
    { $level ->
        [starter] A lesson on remainders with { WORDS($pairs) } pairs of cards, for grades 2 to 4.
       *[core] A lesson on remainders with { WORDS($pairs) } pairs of cards, for grades 5 to 8.
        [extension]
            A lesson on remainders with { WORDS($pairs) } pairs of cards, for grades 9 and
            up.
        [mixed]
            A lesson on remainders with { WORDS($pairs) } pairs of cards, for a class at
            several levels.
    }

matchplan-handling =
    Stack one card of each kind face down, then their mates in the same order. Have the packet cut.
    Slide off the top half, and turn the other half face up beside it. For each letter of the
    phrase, a student picks either pile and moves its top card to its bottom. After each step of it,
    whose letters are counted below, set the two top cards aside.

matchplan-perform =
    Stack a set before the class comes in. Let one student cut, then call on a different student for
    each letter.
    .said = “You make every choice, and I never touch the order. Which pile: face up or face down?”

matchplan-give-out =
    Hand out the small cards. Students cut them out, stack them, and perform the trick once,
    following the slides. Ask, in this order and only as needed:

matchplan-remainder =
    { $level ->
        [starter]
            Count a long word’s letters in groups of { $pile }. Whole groups go around and change
            nothing. The word works if the letters left over come to { $left }.
       *[core]
            Whole rounds change nothing, so only the remainder matters. For piles of { $pile },
            divide the letters by { $pile }: the remainder must be { $left }.
        [extension]
            Whole rounds change nothing, so only the remainder matters. For piles of { $pile } it
            must be { $left }. Name it: the count is −1 modulo the size of a pile.
    }

matchplan-write-how =
    { $words ->
        [one] Each pair of students finds a word for { WORDS($pairs) } pairs of cards, and tests it.
       *[other]
            Each pair of students writes a phrase of { WORDS($words) } words for { WORDS($pairs) }
            pairs of cards, and tests it on another pair. Apostrophes and other punctuation do not
            count.
    }

matchplan-hand-out =
    Hand out the worksheets. Each has its own words and numbers, so students can share methods
    freely.

matchplan-support-ring =
    Lay one pile in a circle, and count letters around it with a finger, as on a clock.

matchplan-challenge-word =
    Which length of word, up to twelve letters, works for the most sizes of pile? (Eleven, for
    piles of 2, 3, 4, 6, and 12.)
