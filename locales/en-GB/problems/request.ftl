### Choices that do not go together, and files that cannot be read.
### $field, $cause and $omit are fields: --paper in the command, or “Paper” in a form.

# $make is what was asked for.
request-does-not-apply = { $field } does not apply to { $make }
# $uses is a list of commands, which are not translated.
request-is-for = leave out { $omit }; it is for { $uses }
request-missing = { $field } is missing
request-give-it = give { $field } a value
request-no-such-pupil = there is no “{ $name }” on the class list

## One field rules out another. Each of the hints says why.

request-clash = { $field } does not go with { $cause }
request-trick-has = the parts of that trick are { $parts }
request-not-for-this-trick = that trick has no use for it here: leave out { $omit }
request-one-kind-of-entry = a deck shows one kind of thing: leave out { $omit }
request-roster-says = the class list says how many: leave out { $omit }
request-shop-settles = the shop's template settles that: leave out { $omit }
request-stock-settles = the perforations settle that: leave out { $omit }
request-no-sheet = each page is just a card, with no sheet round it: leave out { $omit }
request-fold-is-one-sided = folded cards are printed on one side: leave out { $omit }
request-pupils-cards-are-plain = pupils' cards are printed on one side of plain sheets: leave out { $omit }
request-whole-path = the file's name gives its folder too: leave out { $omit }

## A field has nothing to do

request-needs-list = { $field } has nothing to do without a list
request-needs-roster = { $field } has nothing to do without a class list
request-needs-trick = { $field } is for another trick
request-needs-levels = { $field } has nothing to do without a column of levels
request-needs-pictures = { $field } has nothing to do without pictures of your own
request-needs-backs = { $field } has nothing to do without backs
request-needs-shuffling = { $field } has nothing to do without shuffling
request-needs-pixels = { $field } has nothing to do without PNG files

## Files. Each fault follows the file's name.

request-no-such-file = there is no such file or folder
request-check-the-name = check its spelling, and which folder you are in
request-is-a-folder = this is a folder, not a file
request-name-a-file = name a file inside it
request-not-a-folder = this is not a folder
request-name-the-folder = name the folder that holds the files
# $why is in the system's words.
request-unreadable = it cannot be read: { $why }
request-check-access = check that you may open it, and that no other program has it locked
request-file-too-large = the file is over { $megabytes } MB
request-check-the-file = check that it is the right file, or use a smaller one
# $count is 0, or over a thousand.
request-picture-count = the folder holds { GROUPED($count) } PNG, JPEG, GIF, BMP, SVG or WebP pictures
request-picture-limit = a deck takes 1 to { GROUPED($most) }
