binary-spelt-out =
    That is the addition you do in the trick. Each yes is a 1 and each no is a 0, so your friend has
    spelled out their secret in binary without knowing it. Computers store whole numbers this way.

binary-slip =
    <b>You added a no.</b> Put the <i>yes</i> cards in a pile of their own. If you are off by
    exactly one key, that card is the culprit.

binary-flourish =
    Many people have seen these cards in a child’s magic kit, and they watch for you to look at a
    corner. So never be seen to look.
    { $subject ->
        [day] Hand over the { WORDS($cards) } day cards, without the month cards,
       *[other] Hand all the cards over,
    }
    ask them to give back the ones <i>without</i> their { noun }, and take their keys away from {
    $total }. You seem to work from the cards that tell you nothing.

binary-mistake-twos =
    <b>“The keys go up by twos.”</b> Students expect 6 after 4. Ask them to make 6 from the keys
    they already have, then to find the first number that they cannot make.

binary-mistake-ten =
    <b>Reading binary 10 as “ten.”</b> Say “one, zero,” and write the place values above the digits.

binary-topics = Place value, powers of two, and binary numbers; how computers represent data
