### Cards whose keys are primes and their powers, and are multiplied.

# Becomes $deck in other messages, in which it follows "with".
prime-name = prime cards

## The handout: why it works. $secret is a number.

prime-blocks =
    A <b>prime</b> is a whole number above 1 that can be divided only by 1 and by itself. Primes are
    the building blocks of multiplying: every whole number above 1 is a prime or a product of
    primes, <i>in exactly one way</i> if you ignore their order. This is <b>unique
    factorisation</b>. For example:
prime-by-itself = { $secret } is a prime, and a block by itself.
prime-pieces =
    Multiply equal blocks together first, so that 2 × 2 counts as one piece, 4. Those pieces are the
    keys, so { $secret } is { $where }. No other number has just those pieces, and multiplying them
    builds it again.
prime-powers = Why powers of primes get their own cards
prime-exact-power =
    Suppose that there were only a card for each prime, holding all its multiples. Then 2 and
    2<sup>2</sup> would get the same answers, and you could not tell them apart. You need to know
    <i>how many times</i> each prime is used. So every power of a prime has a card, and a number
    goes on the card for the exact power that it contains.
prime-twelve =
    That is why 12 = 2<sup>2</sup> × 3 is { $where }, and not on the 2 card, even though it is even.
prime-no-card = The number on no card
prime-one =
    The number 1 has no prime factors, so it appears nowhere. If your friend says no to every card,
    their secret is 1.
prime-nobody = Why nobody performs this one
prime-never-run-out = Every prime needs a card, and the primes never run out.
# $binary is how many binary cards it takes. $fewer is yes if that is fewer than this set has.
prime-against-binary =
    { $fewer ->
       *[yes]
            This set takes { cards } to reach { $max }, where binary cards take { WORDS($binary) }.
        [no] This set takes { cards } to reach { $max }, and a bigger range needs far more.
    }
# Here $cards counts only those with one number on them, and $key is such a number.
prime-lone-cards =
    { $cards ->
        [one]
            What is more, one card holds just one number, and “Is it { $key }?” is hardly mind
            reading.
       *[other]
            What is more, { cards } hold just one number, and “Is it { $key }?” is hardly mind
            reading.
    }
prime-poor-magic = It is poor magic, but a fine picture of how numbers are built.

## The rest of the handout

# $keys is a list.
prime-by-hand-take = Take a card for each prime or power of a prime up to { $max }: { $keys }.
prime-by-hand-split =
    Leave out 1. Split each other number into primes, and multiply equal primes back together.
prime-by-hand-write = Write the number on the card for each piece. You should get:
prime-try-both = Can a number be on both the 2 card and the 4 card?
    .answer =
        No. The first means that 2 is used exactly once, and the second that it is used exactly
        twice.
prime-try-one-card = Which numbers are on exactly one card?
    .answer = The keys themselves: the primes and the powers of primes.
# $sum is such as 2 × 3 × 5 = 30, and $key-count is how many factors it has.
prime-try-most =
    What is the greatest number of cards that any one number is on? Find the smallest number that
    does it.
    .answer = { CAPITAL(WORDS($key-count)) }. The smallest is { $sum }.
prime-slip-added = <b>You added.</b> With these cards the keys are multiplied.
prime-slip-divide =
    <b>They answered “Does it divide?”</b> They must look for their number on the card, not work it
    out.
prime-credit =
    The facts about primes behind these cards are in Euclid’s <i>Elements</i>, from about 300 BC.
    Carl Friedrich Gauss stated and proved unique factorisation in 1801. The cards follow the old
    binary trick, whose inventor we do not know.

## The performer's script

# $most is the most cards that any secret is on. The entry is the one that is on no card.
prime-flourish =
    Nobody will sit through { cards } one at a time. Spread them on the table, or share them round
    the audience, and ask for just the cards that hold the { noun }. There will be { WORDS($most) }
    at most. If they can find none, it is { entry.the }, and you have a miracle.

## The lesson and the worksheet

prime-pattern =
    The keys are the primes and their powers, and the keys of the <i>yes</i> cards multiply to make
    the secret. Every number on a card is a multiple of its key, but not every multiple is there.
prime-mistake-even =
    <b>“Every even number is on the 2 card.”</b> Only those with exactly one factor of 2 are. Ask
    where 4 went.
prime-mistake-one =
    <b>“1 is prime.”</b> If it were, it could be used any number of times, and factorisation would
    not be unique.
prime-mistake-power =
    <b>“2<sup>3</sup> is 6.”</b> Write the factors out in full before using powers.
prime-topics = Factors, multiples and primes; prime factorisation and index notation
prime-reason =
    { $level ->
        [starter]
            Look at any card with more than one number. What do all its numbers have to do with its
            key?
       *[core] 4 is not a prime. Explain why it needs a card of its own.
        [extension] Explain why no fixed number of these cards could cover every whole number.
    }
    .answer =
        { $level ->
            [starter] They are all in the key’s times table.
           *[core]
                Without it, 2 and 4 would get the same answers. We must know how many times each
                prime is used.
            [extension]
                Every prime is on its own card and no other, so each needs a new card, and there are
                infinitely many primes.
        }
