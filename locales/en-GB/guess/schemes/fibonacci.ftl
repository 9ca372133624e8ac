### Cards whose keys are 1, 2, 3, 5, 8 and so on.

# Becomes $deck in other messages, in which it follows "with".
fibonacci-name = Fibonacci cards

## The handout: why it works. $secret is a number.

fibonacci-sequence =
    Start with 1 and 2, and keep adding the last two numbers to get the next. These are the
    <b>Fibonacci numbers</b>.
# $keys is a list.
fibonacci-keys =
    { $cards ->
        [one] They give this set its key: { $keys }.
       *[other] They give this set its keys: { $keys }.
    }
fibonacci-greedy =
    Any whole number can be made by adding different Fibonacci numbers. Just be greedy, and keep
    taking the biggest that fits. Here is { $secret }:
fibonacci-zeckendorf =
    This is called the <b>Zeckendorf sum</b> of { $secret }. Each number is printed on the cards of
    its Zeckendorf sum and on no others, so adding the keys brings it back.
fibonacci-neighbours = Never two neighbours
fibonacci-why-no-neighbours =
    A greedy sum never uses two keys that stand next to each other. Two neighbours add up to the
    next Fibonacci number, so if both fitted you would have taken that bigger one in their place.
fibonacci-theorem =
    A number may be made from Fibonacci numbers in several ways, but only one way has no neighbours.
    That is Zeckendorf’s theorem, and it gives you a second trick for nothing. Show the cards in
    order. After any yes, you know that the next card is a no, and you can say so before your friend
    looks.

## The rest of the handout

fibonacci-by-hand =
    Make each number up to { $max } from the keys, always taking the biggest that fits.
fibonacci-try-neighbours = 2 + 3 = 5. So why is 5 not on the cards with the keys 2 and 3?
    .answer = They are neighbours. The biggest key that fits is 5 itself, so it is on that card alone.
# $sum is such as 1 + 5 = 6, and $key-count is how many terms it has.
fibonacci-try-sum = Find the Zeckendorf sum of { $max }.
    .answer =
        { $key-count ->
            [1] It is a Fibonacci number, so it stands alone.
           *[other] { $sum }.
        }
# $binary is how many binary cards it takes. $fewer is yes if that is fewer than this set has.
fibonacci-try-binary =
    A binary set has the keys 1, 2, 4, 8 and so on. How many cards would it need to reach { $max }?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary)) }, against this set’s { WORDS($cards) }. Fibonacci cards
                waste every pattern of answers that has two yeses in a row.
            [no]
                { CAPITAL(WORDS($binary)) }, the same as this set. In bigger sets, binary needs
                fewer.
        }
fibonacci-slip =
    <b>Two yeses in a row.</b> With the cards in order, that cannot happen. Show those two again.
fibonacci-credit =
    The numbers are named after Leonardo of Pisa, called Fibonacci, who wrote about them in 1202;
    Indian scholars of poetry knew them centuries before. The theorem is named after Édouard
    Zeckendorf, a Belgian army doctor, though Gerrit Lekkerkerker published it first. The cards
    follow the old binary trick, whose inventor we do not know.

## The performer's script and crib

fibonacci-flourish =
    No secret is on two neighbouring cards. So show the cards in order of their keys, and after a
    yes you own the next one. Use it in one of two ways.
fibonacci-skip =
    <b>Skip it.</b> Toss it aside unseen. They will swear that you ignored half the cards.
    .said = “I’m getting something already. We won’t be needing this one.”
fibonacci-foretell =
    <b>Foretell it.</b> Hold it against your chest, call it, and only then let them check.
    .said = “Don’t say a word. It is <b>not</b> on this card. Have a look. Am I right?”
fibonacci-reminder = With the cards in order, a yes is always followed by a no.

## The lesson and the worksheet

fibonacci-pattern =
    Each key is the sum of the two before it, and the keys of the <i>yes</i> cards add up to the
    secret. No number is on two neighbouring cards.
fibonacci-mistake-any-keys =
    <b>“Any keys that add up will do.”</b> Most numbers can be made in several ways. The cards use
    only the way that takes the biggest key first.
fibonacci-mistake-double =
    <b>“The keys double.”</b> They start as if they might. Ask for the differences between them.
fibonacci-mistake-ones =
    <b>Starting with two 1s.</b> The sequence often does, but a second card with the key 1 would
    never be needed.
fibonacci-topics = Sequences and term-to-term rules; Fibonacci numbers; greedy algorithms
fibonacci-reason =
    { $level ->
        [starter] Look at the keys in order. How can you use two keys to find the next one?
       *[core] No number is on two neighbouring cards. Explain why.
        [extension]
            Prove that, once you take away the biggest Fibonacci number that fits, the one just
            below it cannot fit.
    }
    .answer =
        { $level ->
            [starter] Add them together.
           *[core]
                Two neighbouring keys add up to the next key, which is bigger and would have been
                taken first.
            [extension]
                If both fitted, so would their sum, which is the next Fibonacci number up. Then the
                first was not the biggest that fitted.
        }
