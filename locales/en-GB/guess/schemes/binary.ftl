### Binary cards, whose keys are 1, 2, 4, 8 and so on.

# Becomes $deck in other messages, in which it follows "with".
binary-name = binary cards

## The handout: why it works. $secret is a number.

# $keys is a list.
binary-keys =
    { $cards ->
        [1] The only key here is 1. A bigger set would add keys by doubling it.
       *[other] Look at the keys: { $keys }. Each is double the one before.
    }
binary-powers =
    Numbers like these are the <b>powers of two</b>, and they have a special talent. Every whole
    number can be made by adding some of them, using none twice, <i>in exactly one way</i>.
binary-ingredients =
    A number is printed on a card when it needs that card’s key. So your friend’s answers hand you
    the ingredients of their number, and all you do is put them together.
binary-to-binary = From an ordinary number to binary
binary-take-away =
    To find the ingredients of { $secret }, keep taking away the biggest key that fits:
binary-no-choice =
    You never have a choice. The keys below any key add up to one less than it, so if you skip a key
    that fits, the smaller ones cannot make up for it.
binary-write =
    Now write 1 for each key you used and 0 for each you did not, biggest first. This is { $secret }
    in <b>binary</b>, or base 2. It works like ordinary numbers, except that each place is worth
    twice the place on its right, not ten times:
binary-add-places =
    Add up the places that hold a 1. The small 2 shows that a number is written in binary:
binary-spelt-out =
    That is the sum you do in the trick. Each yes is a 1 and each no is a 0, so your friend has
    spelt out their secret in binary without knowing it. Computers store whole numbers this way.

## The rest of the handout

binary-by-hand = Make each number up to { $max } by adding keys, using no key twice.
binary-try-odd = Look at the card with the key 1. What do its numbers have in common, and why?
    .answer =
        They are all odd. Every bigger power of two is even, so an odd number cannot be made without
        the 1.
# $reach and $ways are numbers.
binary-try-fewer =
    Could any trick find a number from 1 to { $reach } with only { cards } and the answers yes and
    no?
    .answer =
        No. Each card doubles the number of ways to answer, so there are only
        2<sup>{ $cards }</sup> = { $ways } ways. Some numbers would have to share.
binary-slip =
    <b>You added a no.</b> Put the <i>yes</i> cards in a pile of their own. If you are out by
    exactly one key, that card is the culprit.
binary-credit =
    Gottfried Leibniz published an account of binary arithmetic in 1703. The trick is still earning
    a living: Giuseppe Polone performs it in the streets of Naples, with cards that go up to 60.

## The performer's script

# A cracker is a British party toy with a small gift in it. $total is the sum of all the keys.
binary-flourish =
    Many people have met these cards in a cracker, and they watch for you to look at a corner. So
    never be seen to look.
    { $subject ->
        [day] Hand over the { WORDS($cards) } day cards, without the month cards,
       *[other] Hand all the cards over,
    }
    ask them to give back the ones <i>without</i> their { noun }, and take their keys away from {
    $total }. You seem to work from the cards that tell you nothing.

## The lesson and the worksheet

binary-pattern =
    The keys double from card to card, and the keys of the <i>yes</i> cards add up to the secret. On
    each card the numbers come in runs as long as its key, with gaps just as long.
binary-mistake-twos =
    <b>“The keys go up in twos.”</b> Pupils expect 6 after 4. Ask them to make 6 from the keys they
    already have, then to find the first number that they cannot make.
binary-mistake-twice =
    <b>“I can use a key twice.”</b> A card gets one answer. Two of any key can be swapped for the
    next.
binary-mistake-ten =
    <b>Reading binary 10 as “ten”.</b> Say “one, zero”, and write the place values above the digits.
binary-topics = Place value, powers of two and binary numbers; how computers represent data
binary-reason =
    { $level ->
        [starter] Look at the keys. How do you get from each key to the next?
       *[core] Every number on the card with the key 1 is odd. Explain why.
        [extension] Prove that two different choices of keys can never have the same total.
    }
    .answer =
        { $level ->
            [starter] Double it.
           *[core]
                All the other keys are even, so their sum is even. A number is odd exactly when it
                uses the 1.
            [extension]
                Take the biggest key that is in one choice but not the other. All smaller keys
                together make one less than it, so the other choice cannot catch up.
        }
