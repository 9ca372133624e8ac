base-other =
    There is nothing special about ten. In <b>base { $base }</b> each place is worth
    { WORDS($base) } times its neighbor, and the digits run from 0 to { $top }.

base-letters =
    { $base ->
        [11] A digit must be a single symbol, so letters help out: A is 10.
        [12] A digit must be a single symbol, so letters help out: A is 10, B is 11.
       *[other] A digit must be a single symbol, so letters help out: A is 10, B is 11, and so on.
    }

base-one-question =
    Each card asks one question, such as “Is the digit in the ones place a 1?” Its key is that digit
    times what the place is worth. So { $secret } is { $where }, and adding the keys rebuilds it
    place by place.

base-try-slip =
    Your friend says yes to the card with the key 1 and to the card with the key 2. How do you know
    that they have made a mistake?
    .answer = Both cards ask about the ones place, and its digit cannot be 1 and 2 at once.

base-try-binary =
    A binary set has the keys 1, 2, 4, 8, and so on. How many cards would it need to reach { $max }?
    Is that fewer than this set?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary)) }, which is fewer than this set’s { WORDS($cards) }. No
                base ever needs fewer cards than binary.
            [no]
                { CAPITAL(WORDS($binary)) }, which is the same as this set. No base ever needs fewer
                cards than binary.
        }

base-mistake-any-keys =
    <b>“Any keys that add up will work.”</b> Only one key may come from each place. Have students
    take the biggest key that fits first.
