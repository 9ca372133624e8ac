prime-blocks =
    A <b>prime</b> is a whole number above 1 that can be divided only by 1 and by itself. Primes are
    the building blocks of multiplying: every whole number above 1 is a prime or a product of
    primes, <i>in exactly one way</i> if you ignore their order. This is <b>unique
    factorization</b>. For example:

prime-credit =
    The facts about primes behind these cards are in Euclid’s <i>Elements</i>, from about 300 BC.
    Carl Friedrich Gauss stated and proved unique factorization in 1801. The cards follow the old
    binary trick, whose inventor we do not know.

prime-flourish =
    Nobody will sit through { cards } one at a time. Spread them on the table, or pass them around
    the audience, and ask for just the cards that hold the { noun }. There will be { WORDS($most) }
    at most. If they can find none, it is { entry.the }, and you have a miracle.

prime-mistake-one =
    <b>“1 is prime.”</b> If it were, it could be used any number of times, and factorization would
    not be unique.

prime-topics = Factors, multiples, and primes; prime factorization and exponents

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
            [starter] You say them all when you skip-count by the key.
           *[core]
                Without it, 2 and 4 would get the same answers. We must know how many times each
                prime is used.
            [extension]
                Every prime is on its own card and no other, so each needs a new card, and there are
                infinitely many primes.
        }
