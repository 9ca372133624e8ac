### Cards whose keys the user has chosen.

# Becomes $deck in other messages, in which it follows "with".
keys-name = cards that have keys of their own

## The handout: why it works. $secret is a number, and $keys is a list.

keys-traditional =
    The traditional cards have the keys 1, 2, 4, 8 and so on, and anyone who knows binary spots
    them.
keys-doubling =
    { $cards ->
        [one] This set has the key { $keys }, just as they do, though others would work.
       *[other] This set has the keys { $keys }, just as they do, though others would work.
    }
keys-chosen = This set has the keys { $keys }, chosen by its maker.
keys-greedy =
    To put a number on the cards, be greedy: keep taking away the biggest key that fits and that you
    have not yet used. Here is { $secret }:
keys-other-ways =
    So { $secret } is printed { $where }. There may be other ways to make it from the keys, but that
    does not matter. Whichever way the cards use, the keys add up to it.
keys-which = Which keys will do?
keys-test =
    The first key must be 1, and no key may be more than one above the total of the keys before it.
    A bigger jump would leave a number that the smaller keys cannot reach and the new key
    overshoots. These keys pass the test:
# The headings of a table.
keys-total-before = Total before it
keys-biggest-allowed = Biggest allowed
keys-back-to-binary = Choose the biggest allowed every time, and you get the binary keys back.

## The rest of the handout

keys-by-hand =
    Make each number up to { $max } from the keys, always taking the biggest unused key that fits.
keys-try-gap = Would the keys 1, 2 and 5 make a working set?
    .answer = No. The first two add up to only 3, so nothing makes 4.
# $total, $key and $reach are numbers.
keys-try-next =
    What is the biggest key that you could add to this set? How high could your friend then go?
    .answer =
        The keys add up to { $total }, so the next can be { $key }. You could then reach { $reach }.
keys-slip =
    <b>Old habits.</b> If you know the binary cards, take care to read these keys and not assume
    them.
keys-credit =
    The test for a good set of keys is known as Brown’s criterion, after J. L. Brown, who published
    it in 1961.

## The performer's script

keys-flourish-doubling =
    These keys are the powers of two, which anyone who knows the trick will spot. Never be seen to
    look at a corner.
keys-flourish =
    These cards are for the spectator who knows the binary trick. They will be hunting for keys that
    double, so show first any card whose key breaks that pattern, and let them give up.
keys-at-most =
    { $key-count ->
        [one] You never have more than one key to add.
       *[other] You never have more than { WORDS($key-count) } keys to add.
    }

## The lesson and the worksheet

keys-pattern =
    The keys of the <i>yes</i> cards add up to the secret. Each number is made by taking the biggest
    key that fits, then the biggest that fits what is left.
keys-mistake-any-keys =
    <b>“Any keys that add up will do.”</b> A number may be made in several ways. The cards use only
    the way that takes the biggest key first.
keys-mistake-rule = <b>“The keys must follow a rule.”</b> They need only leave no gaps.
keys-topics = Partitioning numbers; sequences; greedy algorithms, as in giving change
keys-reason =
    { $level ->
        [starter] Why must one of the keys be 1?
       *[core] Explain why the keys 1, 2 and 5 would not make a working set.
        [extension]
            Some keys make every number up to their total, <i>T</i>. Show that a new key of
            <i>T</i> + 1 or less leaves no gap.
    }
    .answer =
        { $level ->
            [starter] There is no other way to make the number 1.
           *[core] The first two make only 3, and 5 is too big, so nothing makes 4.
            [extension]
                With a new key <i>k</i> you can also make <i>k</i> to <i>k</i> + <i>T</i>. That
                joins on to 1 to <i>T</i> as long as <i>k</i> ≤ <i>T</i> + 1.
        }
