### Cards that let the spectator lie once. Each carries some of the suits ♠ ♥ ♣ ♦.

# Becomes $deck in other messages, in which it follows "with".
hamming-name = cards that catch a lie

## The handout: why it works. $secret is a number.

hamming-key-cards =
    There are two kinds of card here. Those with two or more suits are <b>key cards</b>, and they do
    the ordinary binary trick. Their keys double from 1, every number is a sum of keys in exactly
    one way, and it is printed on the cards of that sum. So { $secret } is { $where }.
# Here $cards counts only the check cards, of which there are two to four.
hamming-check-cards =
    The { cards } with a single suit are <b>check cards</b>. Their job is to make every suit come
    out even. Count one suit on the key cards that hold a number. If the count is odd, the number
    goes on that suit’s check card too, which makes it even:
# The headings of a table.
hamming-suit = Suit
hamming-on-key-cards = On the key cards for { $secret }
hamming-on-check-card = Is { $secret } on the check card?
hamming-gives-away = How a lie gives itself away
hamming-odd-suits =
    If your friend is honest, every suit in the <i>yes</i> pile is even. A lie puts one card too
    many in that pile, or one too few. Either way, each suit on that card turns odd, and the others
    stay even. No two cards have the same suits, so the odd suits name the card.
hamming-code =
    This is an <b>error-correcting code</b>. Any two secrets differ on at least three cards, so
    after one lie the answers are still nearer to the true secret than to any other. Computer
    memories and space probes use such codes to mend messages that arrive damaged.

## The rest of the handout

hamming-by-hand-take = Take { cards }, and draw the suits on them as the table shows.
# $keys is a list of $key-count numbers.
hamming-by-hand-keys =
    { $key-count ->
        [one] Give the card with two suits the key { $keys }.
       *[other] Give the cards with two suits the keys { $keys }, in order.
    }
hamming-by-hand-write =
    Make each number up to { $max } by adding keys, and write it on the card of each key that you
    used.
hamming-by-hand-check =
    For each number, count the suits on its cards. Add it to the check card of every suit that is
    odd. You should get:
hamming-try-one-suit =
    In the <i>yes</i> pile, ♠ is odd and every other suit is even. What happened, and does it change
    your sum?
    .answer = They lied about the check card marked ♠. It has no key, so the sum is the same.
hamming-try-two-lies = What happens if your friend lies twice?
    .answer =
        Some suit is still odd, but the odd suits point to an innocent card, or to none. You cannot
        trust the answer.
hamming-try-how-many = How many cards can be told apart with three suits? And with four?
    .answer =
        Each suit is there or not, and a card needs at least one. So 2<sup>3</sup> − 1 = 7, and
        2<sup>4</sup> − 1 = 15.
hamming-slip-check =
    <b>You added a check card.</b> A card with a single suit has no key, whatever is in its corner.
hamming-slip-two =
    <b>They lied and also slipped.</b> That makes two wrong answers, and the cards can mend only
    one.
hamming-credit =
    Richard Hamming invented this code at Bell Laboratories, fed up with a computer that could
    notice its mistakes but not mend them. He published it in 1950. Guessing a number from someone
    who may lie is known as the Rényi–Ulam game, after Alfréd Rényi and Stanisław Ulam.

## The performer's script

hamming-fingers =
    You need not count at the end. Give each suit a finger, and start with them all straight. At
    every yes, bend or straighten the finger of each suit on that card. When the cards run out, the
    bent fingers are the suits of the lie.
hamming-climax = Make two climaxes of it. First draw out the guilty card:
    .said = “You have an honest face. But your voice went up, just a little, on <b>this</b> one.”
hamming-name-it =
    Then name the { noun }. If no finger is bent, say: <i>“You couldn’t bring yourself to lie, could
    you?”</i>

## The lesson and the worksheet

hamming-pattern =
    With true answers, every suit appears an even number of times on the <i>yes</i> cards. One lie
    makes just that card’s suits odd. The cards with two or more suits have keys that double, and
    these add up to the secret.
hamming-mistake-check = <b>Adding a check card’s first number.</b> A card with one suit has no key.
hamming-mistake-zero = <b>“Zero is odd.”</b> A suit that does not appear at all is even.
hamming-mistake-pile =
    <b>“The lie must be in the <i>yes</i> pile.”</b> It is as often a false no.
hamming-topics = Odd and even numbers; binary; parity checks and error correction in computing
hamming-reason =
    { $level ->
        [starter]
            Pick any number and find all its cards. Count each suit on them. What do you notice?
       *[core] Explain why no two cards may have the same suits.
        [extension]
            Explain why any two secrets must differ on at least three cards if one lie is to be
            corrected.
    }
    .answer =
        { $level ->
            [starter] Every suit comes an even number of times (or not at all).
           *[core]
                A lie about either would make the same suits odd, so we could not tell which card it
                was.
            [extension]
                If they differed on two or fewer, one set of answers would be within one lie of
                both, and we could not choose.
        }
