### The slides of "guess my number", and what those of other tricks share. A class reads them from
### across the room, so a heading should fit one line of about 50 characters.

## The hunt, which must not give the method away. $secret is a number.

# These two are plain text.
slide-pause = Have you cracked it?

## Tasks. $last is the largest number on the blank cards.

# These two are plain text.
slide-worksheet = Your worksheet
slide-share-methods = Your questions are your own, so talk about how, not what.
slide-plenary = Before you go
# The heading over a question, whose answer is on the next slide. Plain text.
slide-together = Try this one together
# The heading over a table with a ? in some cells.
slide-your-turn = Your turn: fill in the gaps

## The controls of the web page. Plain text.

slide-controls = Slides
slide-previous = Back
slide-next = Next
slide-full-screen = Full screen
# The page's script fills in the variables, so nothing can be chosen by them.
slide-place = { $number } of { $count }
