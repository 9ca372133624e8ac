### The browser app. The page fills in these variables itself, so no message here may select on
### one: word each so that it suits any number.

app-title = cardgen: mathematical card tricks, ready to print
app-tagline = Mathematical card tricks, ready to print
app-private = Nothing leaves this computer
app-private-in-full =
    Pupils’ names and your files stay in this tab. They are not sent anywhere or put in the address.
    They outlast a reload, and are gone when you close it.
app-language = Language of this page
app-open-project = Open project
app-save-project = Save project
app-skip = Skip to Download
app-close = Close
app-cancel = Cancel

## Shown before the engine has started, and so only in British English.

app-needs-script = This page needs JavaScript.
app-cannot-start = This page could not start. It needs a browser from 2023 or later, with WebAssembly turned on.

## Starting points. Each has a short title, and a line under it.

app-start-again = Start again
app-start-cards = Quick cards
app-start-lesson = A lesson
app-start-lesson-about = A plan, cards, a different worksheet for every pupil, and the answers.
app-start-magician = A magician’s set
app-start-magician-about = Cards with backs, a crib, a script and a wallet.

## The form

app-more = More choices
# Beside a heading: how many of its choices have been changed.
app-changed = { $count } changed
app-none = None
app-automatic = Automatic
# The rows of a list.
app-every-row = All of them
app-other-size = Another size…
app-other-picture = A picture of my own…
app-other-file = A file of my own…
# $label is Paper or Card size.
app-size-of = { $label }: width and height
app-size-example = Such as 63x88mm or 4x6in
app-kind-of-file = Kind of file
app-shuffle-again = Shuffle again
app-command = The same from the command line
app-command-files = Run it in a folder that holds your files. If you pasted or corrected a list, save that first.
app-copy = Copy
app-copied = Copied

## Files and lists. $name is a file's.

app-choose-file = Choose a file
app-choose-files = Choose files
app-choose-folder = Choose a folder
app-or-drop = or drop here
app-remove = Remove { $name }
app-pictures = Pictures: { $count }
app-remove-all = Remove them all
app-file-needed = This needs { $name }. Choose it or drop it here.
app-file-not-in-address = Files are never kept in the address. Choose this one again, or drop it here.
app-file-unwanted = Nothing here takes { $name }. Choose a starting point that uses it, and drop it again.
app-file-unreadable = { $name } could not be read. If it is a folder, open it and choose the files inside.
app-files-too-large = Those files come to more than { $megabytes } MB. Choose fewer, or smaller ones.
app-do-without = Do without it
# $name is a file or some text that the user gave, and that this is being made without.
app-use-it = Use “{ $name }” here
app-paste = Type or paste here
app-add-rows = Add more here, one on each line
app-rows-all-kept = { $kept } read. Untick or correct any that are wrong.
app-rows-kept = { $kept } kept, { $others } passed over. Tick, untick or correct any row.
app-keep-row = Keep { $text }
# $text is a pupil's name. For a screen reader.
app-row-level = Level for { $text }
app-row-size = Text size for { $text }
# What a pupil's two menus show until something is chosen. There is room for about seven letters.
app-level = Level
app-size = Size
app-row = Row { $line }
app-added-row = Added row: { $text }
# $text is a pupil's name.
app-only-row = Reprint only { $text }
app-more-rows = Show more rows
app-save-list = Save this list

## The preview

app-result = What you will get
app-preview = Preview
app-parts = Parts
# A part that is made for each age group.
app-part-at-level = { $part } ({ $level })
app-page = Page { $page } of { $pages }
# $place is app-page.
app-page-of-part = { $part }. { $place }
app-previous-page = Previous page
app-next-page = Next page
app-zoom-in = Zoom in
app-zoom-out = Zoom out
app-working = Drawing the preview…
app-out-of-date = This preview is out of date
app-see-preview = See the preview
app-show-me = Show me where
app-try-again = Try again

## Download, Print and Try it

app-download = Download
app-print = Print
# A short label for the button that prints all the paper of a lesson.
app-print-all = Print for the class
app-try = Try it
# A button that runs the slides full screen.
app-present = Present
# B is the key, in every language.
app-present-keys = → or Space: next. ←: back. B: blank the screen. Esc: leave.
app-making = Making your files
# $count is two or more.
app-zip = { $name } ({ $count } files)
app-downloaded = { $name } is in your downloads.
app-saved-with-names = { $name } is in your downloads. It holds your pupils’ names, so take care where you keep it.
app-print-part = Print: { $part }
# For a browser that cannot print a PDF from within the page.
app-print-the-download = { $name } is in your downloads. Open it there, and print it at actual size.
app-the-pdf = The PDF to print
app-print-advice = Choose “Actual size” or 100%, not “Fit to page”. If no print window opens, use the printer button below.
app-open-pdf = Open the PDF in a new tab

## Help. Each variable is the label of a control or of a choice.

app-help = Help
app-help-size = Printing at true size
app-help-size-how =
    In the print window, choose “Actual size” or 100%, and check that the paper size matches the
    paper in the printer. A sheet of cards has a small ruler at its edge. If that agrees with a real
    ruler, the cards are the right size.
app-help-sides = Printing on both sides
app-help-sides-how =
    Cards with backs need both sides of the paper. The sheet says whether to flip on the long or the
    short edge, so choose the same in the print window. If the backs come out shifted, choose
    “{ $calibration }” under “{ $make }”, print it, and type its reading into “{ $shift }”. If your
    printer does only one side, choose the layout “{ $fold }” under “{ $more }”.
app-help-cutting = Cutting
app-help-cutting-how =
    The small marks show where to cut: line up a paper cutter or a ruler with two that face each
    other. For scissors, set “{ $guides }” to “{ $lines }” under “{ $more }”. Thick paper lasts
    longer, and the faces do not show through it.
app-help-privacy = Privacy
app-help-privacy-how =
    To carry on another day, press “{ $save }”. That file holds any names that you gave, so take
    care where you keep it.

## Faults

app-bad-link = This link could not be opened.
app-bad-project = That project could not be opened.
app-link-too-long = It is too long to be one of ours.
app-only-in-the-command = Only the command can do this. Choose something else to make.
app-too-large-to-play = This deck is too large to play on a screen.
# $why is in English.
app-crashed =
    cardgen ran out of memory, or met a fault of its own. Your choices and files are safe: try
    again, or ask for less. ({ $why })

## Credits

app-licences = Credits and licences
app-credits =
    The binary cards are traditional. The colour cards are after Fatin Sezin, and the other bases
    and the charts follow Guglielmo Vesco’s paper “Guess my number! From binary magic to general
    bases” (arXiv:2510.01844). The Fibonacci cards rest on Édouard Zeckendorf’s theorem, and the
    cards that catch a lie on Richard Hamming’s code. Howard Adams invented “last two cards match”.
app-licence = cardgen is free software, under the MIT or the Apache 2.0 licence. This page also holds the fonts and libraries below.
