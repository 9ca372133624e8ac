window-keys =
    Each of the other cards has a key: { $keys }. Every number is a sum of these keys in exactly one
    way, which is how it is written in <b>binary</b>. Here is { $secret }, with a 1 under each key
    that it needs:

window-stays-in-view =
    A card lists the numbers that need its key, and its windows lie over those same numbers. So when
    your friend says yes and you lay the card the right side up, their number stays in view.

window-half-turn =
    A half turn swaps the first place with the last, the second with the next to last, and so on. It
    swaps each number with { $last } minus that number. As { $last } is the total of all the keys,
    the two partners use exactly opposite keys. So a turned card shows just the numbers that it used
    to hide: the ones that are <i>not</i> on its list.

window-hides-half = Turned or not, a card keeps the secret in view and hides half of what was left:

window-try-turn-all =
    The stack shows { $secret }. You turn every window card around, but not the bottom card. Which
    place shows now?
    .answer = Its partner, the place numbered { $last } − { $secret } = { $partner }.

window-slip-flipped =
    <b>A card was flipped over.</b> Keep every card face up, and spin it around on the table.

window-pattern =
    Each card’s windows show exactly the numbers on its list, and turned around they show all the
    others. Every card halves what can be seen. The keys double, and those of the <i>yes</i> cards
    add up to the secret.

window-mistake-order = <b>“The order of the stack matters.”</b> Let students test it.
