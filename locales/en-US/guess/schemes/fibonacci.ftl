fibonacci-neighbours = Never two neighbors

fibonacci-why-no-neighbours =
    A greedy sum never uses two keys that stand next to each other. Two neighbors add up to the next
    Fibonacci number, so if both fit you would have taken that bigger one in their place.

fibonacci-theorem =
    A number may be made from Fibonacci numbers in several ways, but only one way has no neighbors.
    That is Zeckendorf’s theorem, and it gives you a second trick for free. Show the cards in order.
    After any yes, you know that the next card is a no, and you can say so before your friend looks.

fibonacci-try-neighbours = 2 + 3 = 5. So why is 5 not on the cards with the keys 2 and 3?
    .answer =
        They are neighbors. The biggest key that fits is 5 itself, so it is on that card alone.

fibonacci-try-binary =
    A binary set has the keys 1, 2, 4, 8, and so on. How many cards would it need to reach { $max }?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary)) }, against this set’s { WORDS($cards) }. Fibonacci cards
                waste every pattern of answers that has two yeses in a row.
            [no]
                { CAPITAL(WORDS($binary)) }, the same as this set. In bigger sets, binary needs
                fewer.
        }

fibonacci-flourish =
    No secret is on two neighboring cards. So show the cards in order of their keys, and after a yes
    you own the next one. Use it in one of two ways.

fibonacci-foretell =
    <b>Foretell it.</b> Hold it against your chest, call it, and only then let them check.
    .said = “Don’t say a word. It is <b>not</b> on this card. Take a look. Am I right?”

fibonacci-pattern =
    Each key is the sum of the two before it, and the keys of the <i>yes</i> cards add up to the
    secret. No number is on two neighboring cards.

fibonacci-mistake-any-keys =
    <b>“Any keys that add up will work.”</b> Most numbers can be made in several ways. The cards use
    only the way that takes the biggest key first.

fibonacci-topics = Sequences and recursive rules; Fibonacci numbers; greedy algorithms

fibonacci-reason =
    { $level ->
        [starter] Look at the keys in order. How can you use two keys to find the next one?
       *[core] No number is on two neighboring cards. Explain why.
        [extension]
            Prove that, once you take away the biggest Fibonacci number that fits, the one just
            below it cannot fit.
    }
    .answer =
        { $level ->
            [starter] Add them together.
           *[core]
                Two neighboring keys add up to the next key, which is bigger and would have been
                taken first.
            [extension]
                If both fit, so would their sum, which is the next Fibonacci number up. Then the
                first was not the biggest that fit.
        }
