### The browser app. The page fills in these variables itself, so no message here may select on
### one: word each so that it suits any number.

## Starting points. Each has a short title, and a line under it.

app-start-words = Words, pictures or birthdays
app-start-words-about = They think of an animal, a birthday, or something from a list of your own.
app-start-chart = How many cards?
app-start-chart-about = Which base needs fewest cards, and why nothing beats binary.

## The form

app-base = Which base?
