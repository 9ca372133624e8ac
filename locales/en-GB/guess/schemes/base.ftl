### Yes/no cards in a $base from 3 to 16, with a card for each digit of each place.
### $top is the largest digit, which is also the number of cards for each place.

# Becomes $deck in other messages, in which it follows "with".
base-name = base { $base } cards

## The handout: why it works. $secret is a number, and $numeral is that number in the base.

base-ordinary = In ordinary numbers each place is worth ten times the place on its right.
base-ten =
    That is why they are called <b>base 10</b>, and these cards simply ask for your friend’s digits.
    Here is { $secret }:
base-other =
    There is nothing special about ten. In <b>base { $base }</b> each place is worth
    { WORDS($base) } times its neighbour, and the digits run from 0 to { $top }.
base-letters =
    { $base ->
        [11] A digit must be a single sign, so letters help out: A is 10.
        [12] A digit must be a single sign, so letters help out: A is 10, B is 11.
       *[other] A digit must be a single sign, so letters help out: A is 10, B is 11, and so on.
    }
base-here-is = Here is { $secret }, which is written { $numeral }:
base-one-question =
    Each card asks one question, such as “Is the digit in the units place a 1?” Its key is that
    digit times what the place is worth. So { $secret } is { $where }, and adding the keys rebuilds
    it place by place.
base-why-so-many = Why { WORDS($top) } cards for each place?
base-card-for-each-digit =
    A place can hold { WORDS($base) } different digits, but a card can only be answered yes or no.
    So each digit gets a card of its own, except 0, which needs none: if your friend says no to all
    the cards of a place, its digit must be 0. That makes { $base } − 1 = { $top } cards for each
    place, and never more than one yes among them.
base-empty-cards =
    This set stops at { $max }, so some cards of its highest place would be empty, and they are left
    out.
# The headings of a table.
base-place-worth = Place worth
base-keys-of-place = Keys of its cards
# $names is a list such as "1B, 3A and 9B".
base-three-names =
    In base 3 the two cards of a place are often called <b>A</b> (for the digit 1) and <b>B</b> (for
    the digit 2). So card 1A has the key 1, card 1B the key 2, card 3A the key 3, and so on. By
    those names, { $secret } is on { $names }.

## The rest of the handout

base-by-hand-split =
    Split each number up to { $max } into whole { $base }s and what is left over.
base-by-hand-write =
    Write the number on the card for each part, unless that part is 0. You should get:
base-try-slip =
    Your friend says yes to the card with the key 1 and to the card with the key 2. How do you know
    that they have slipped?
    .answer = Both cards ask about the units place, and its digit cannot be 1 and 2 at once.
# $expansion is such as 4 × 10 + 5 × 1.
base-try-expand = Write { $secret } as a sum of digits times place values.
    .answer = { $secret } = { $expansion }.
base-try-convert = Write { $secret } in base { $base }.
    .answer = { $numeral }, because { $secret } = { $expansion }.
# $binary is how many binary cards it takes. $fewer is yes if that is fewer than this set has.
base-try-binary =
    A binary set has the keys 1, 2, 4, 8 and so on. How many cards would it need to reach { $max }?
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
base-slip = <b>Two yeses in one place.</b> That cannot be right, so show those two cards again.
# Leave the paper's title in English.
base-credit =
    The traditional cards are binary. Guglielmo Vesco’s paper
    <i>Guess my number! From binary magic to general bases</i> (arXiv:2510.01844) works out the trick for every base,
    and counts the cards that each needs.

## The performer's script

# $families is such as "1 and 2; 3 and 6; 9 and 18".
base-flourish =
    The cards fall into families, one for each place: { $families }. A secret is on at most one card
    of a family. Keep them in order, and after a yes hold up the rest of that family yourself:
    <i>“Don’t tell me. It isn’t on this one, is it?”</i> You are always right.

## The lesson and the worksheet

base-pattern =
    The keys of the <i>yes</i> cards add up to the secret. The cards come in families of
    { WORDS($top) }, one family for each place in base { $base }, and no number is on two cards of a
    family.
base-mistake-any-keys =
    <b>“Any keys that add up will do.”</b> Only one key may come from each place. Have pupils take
    the biggest key that fits first.
base-mistake-digit =
    <b>Using { $base } as a digit.</b> In base { $base }, that many of one place make one of the
    next.
base-mistake-zeros =
    <b>Dropping zeros.</b> A place with no yes still needs its 0 when the numeral is written.
base-topics =
    { $base ->
        [10] Place value; powers of ten; division with remainders
       *[other] Place value in base { $base } and base 10; powers; division with remainders
    }
base-reason =
    { $level ->
        [starter]
            Look at the card with the key 1. How do you get from each of its numbers to the next?
       *[core]
            No number is on both the card with the key 1 and the card with the key 2. Explain why.
        [extension]
            Explain why base <i>b</i> needs <i>b</i> − 1 cards for each place, and not <i>b</i>.
    }
    .answer =
        { $level ->
            [starter] Add { $base }.
           *[core]
                They hold the numbers that leave 1, and those that leave 2, when divided by
                { $base }. No number does both.
            [extension]
                Each digit from 1 to <i>b</i> − 1 needs its own yes. The digit 0 needs no card, as
                it is shown by a no to all the others.
        }
