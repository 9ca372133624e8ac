### Cards with holes, which are stacked on a card that has a grid of every secret.
### $cells is how many places the grid has, and $last is the number of its last place.

# Becomes $deck in other messages, in which it follows "with".
window-name = window cards

## The handout: why it works. $secret is a number.

window-grid =
    The bottom card is a grid of { $cells } places. They are numbered in reading order from 0 to
    { $last }, with a star wherever the number is not in the game.
# $keys is a list.
window-keys =
    Each other card has a key: { $keys }. Every number is a sum of these keys in exactly one way,
    which is how it is written in <b>binary</b>. Here is { $secret }, with a 1 under each key that
    it needs:
window-stays-in-view =
    A card lists the numbers that need its key, and its windows lie over those same numbers. So when
    your friend says yes and you lay the card the right way up, their number stays in view.
window-turning = Why turning a card works
window-half-turn =
    A half turn swaps the first place with the last, the second with the last but one, and so on. It
    swaps each number with { $last } minus that number. As { $last } is the total of all the keys,
    the two partners use exactly opposite keys. So a turned card shows just the numbers that it used
    to hide: the ones that are <i>not</i> on its list.
window-hides-half =
    Either way up, a card keeps the secret in view and hides half of what was left:
window-one-survives = One place survives. The cards have done the adding for you.

## The rest of the handout

window-by-hand-three =
    Cut three equal cards. In the middle of one, draw a grid of two rows and two columns. Write a
    star and 1 in the top row, and 2 and 3 below.
window-by-hand-two-windows =
    Lay the second card on it, and cut a window over the right-hand column. On the third, cut a
    window over the bottom row.
window-by-hand-two =
    Cut two equal cards. In the middle of one, draw two boxes side by side. Put a star in the left
    and 1 in the right.
window-by-hand-one-window =
    Lay the second card on it, and cut a window over the right-hand box.
window-by-hand-list = Above each window, list the numbers that show through it:
window-try-order = Does it matter in which order you stack the window cards?
    .answer = No. A place shows only if every card is open there, whichever is on top.
window-try-all-no = What shows if your friend says no to every card?
    .answer = The star in the top-left corner. It stands for 0, which needs no keys.
# $partner is the result of the sum.
window-try-turn-all =
    The stack shows { $secret }. You turn every window card round, but not the bottom card. Which
    place shows now?
    .answer = Its partner, the place numbered { $last } − { $secret } = { $partner }.
window-slip-flipped =
    <b>A card was flipped over.</b> Keep every card face up, and spin it round on the table.
window-slip-crooked = <b>The stack is crooked.</b> Tap two edges on the table to square it.
window-credit =
    Sets with windows have long been sold as puzzles. The same idea, of stacking cards and looking
    for the hole that goes right through, was used to search library indexes before computers.

## The performer's script

window-flourish =
    There is nothing to calculate, so all your care goes into hiding the turn. Take a <i>yes</i>
    card back by its near end and a <i>no</i> card by its far end, and let your wrist do the rest as
    you drop it on the pile. Keep the card with no windows in your pocket, and slide it underneath
    at the last moment:
    .said = “I made a prediction before we met. It is a little crowded, so let me narrow it down.”

## The lesson and the worksheet

window-pattern =
    Each card’s windows show exactly the numbers on its list, and turned round they show all the
    others. Every card halves what can be seen. The keys double, and those of the <i>yes</i> cards
    add up to the secret.
window-mistake-flip =
    <b>Flipping a card over.</b> That is a reflection. The trick needs a half turn, face up.
window-mistake-order = <b>“The order of the stack matters.”</b> Let pupils test it.
window-topics = Halving and powers of two; binary; rotation; intersections of sets
window-reason =
    { $level ->
        [starter]
            Lay one window card on the card with no windows. What fraction of the places can you
            see?
       *[core] Explain why only one place is left showing when all the cards are stacked.
        [extension]
            Explain why a half turn makes a card show exactly the numbers that it hid before.
    }
    .answer =
        { $level ->
            [starter] Half.
           *[core]
                Each card hides half of the places still showing, and halving { $cells } once for
                each card leaves 1.
            [extension]
                It swaps <i>n</i> with { $last } − <i>n</i>, which has every 0 and 1 swapped,
                including the one that the card tests.
        }
