keys-traditional =
    The traditional cards have the keys 1, 2, 4, 8, and so on, and anyone who knows binary spots
    them.

keys-which = Which keys will work?

keys-try-gap = Would the keys 1, 2, and 5 make a working set?
    .answer = No. The first two add up to only 3, so nothing makes 4.

keys-mistake-any-keys =
    <b>“Any keys that add up will work.”</b> A number may be made in several ways. The cards use
    only the way that takes the biggest key first.

keys-mistake-rule = <b>“The keys must follow a rule.”</b> They only have to leave no gaps.

keys-topics = Decomposing numbers; sequences; greedy algorithms, as in giving change

keys-reason =
    { $level ->
        [starter] Why must one of the keys be 1?
       *[core] Explain why the keys 1, 2, and 5 would not make a working set.
        [extension]
            Some keys make every number up to their total, <i>T</i>. Show that a new key of <i>T</i>
            + 1 or less leaves no gap.
    }
    .answer =
        { $level ->
            [starter] There is no other way to make the number 1.
           *[core] The first two make only 3, and 5 is too big, so nothing makes 4.
            [extension]
                With a new key <i>k</i> you can also make <i>k</i> to <i>k</i> + <i>T</i>. That
                joins up with 1 to <i>T</i> as long as <i>k</i> ≤ <i>T</i> + 1.
        }
