### The whole method, on a card for the performer's wallet. Be brief.

crib-title = Crib
# Runs into the method. $title is the user's own, or the request that starts the trick.
crib-heading = <b><bdi>{ $title }</bdi>.</b>
# Runs into marks-how-to-read.
crib-backs = <b>The backs.</b>
# $keys is a list.
crib-keys = <b>The keys:</b> { $keys }.
crib-two-stacks = Make one stack for the day, and another for the month.
crib-month = <b>The month</b> works the same way, with these numbers:
