### The sheet to take home. It speaks to a child who will perform for their family.

home-cut-panels = Ask an adult to cut out the grey panels.

## One paragraph: the first, one of the next four, and for cards that catch a lie the last

home-why-add =
    Each number has been split into keys that add up to it, and printed on just the cards of those
    keys. So every <i>yes</i> hands you one of its pieces, and you put them together again.
home-why-multiply =
    Each number has been split into keys that multiply to make it, one for each of its primes. No
    other number has the same pieces, and every <i>yes</i> hands you one of them.
home-why-shapes =
    Each number has been split into keys, as money is split into coins. Its shape on a card shows
    how many of that key it needs. So their answers spell it out in base { $base }.
home-why-windows =
    Each card hides half of the places that were still showing, and never the secret one. After the
    last card, only that one is left.
home-why-lie =
    The cards with one suit make every suit come out even, so a lie turns just its own suits odd.
