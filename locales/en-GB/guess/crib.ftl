### The whole method, on a card for the performer's wallet. Be brief.

# Runs into the method. $title is the user's own, or the request that starts the trick.
crib-heading = <b><bdi>{ $title }</bdi>.</b>
# Runs into marks-how-to-read.
crib-backs = <b>The backs.</b>
# $keys is a list.
crib-keys = Keys: <b>{ $keys }</b>
# For playing cards: the rows of a table, whose columns are 1–13 for clubs, 14–26 for hearts and so on.
crib-result = Result
crib-suit = Suit
crib-cards-are-numbers =
    A playing card’s number is its suit’s number plus its value:
    <b>A{"\u00A0"}1, J{"\u00A0"}11, Q{"\u00A0"}12, K{"\u00A0"}13</b>.
crib-name-the-card = The result is the secret card’s number.
