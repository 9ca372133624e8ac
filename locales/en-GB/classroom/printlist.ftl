### What to print for a lesson: a table with a row for each file, and advice under it.

printlist-heading =
    { $pupils ->
        [one] What to print for { $pupils } pupil
       *[other] What to print for { $pupils } pupils
    }

## The headings of the columns, which must be short, and of the last row

printlist-file = File
printlist-pages = Pages
printlist-copies = Copies
printlist-sheets = Sheets
# The sheets that a teacher who is short of paper would use.
printlist-thrifty = Thrifty
printlist-what = What it is
printlist-total = Total

## The files

printlist-slides = To project, as a web page or a PDF.
printlist-display =
    { $paper ->
        [A4] Big cards to hold up. In a large room, enlarge them to A3.
        [Letter] Big cards to hold up. In a large room, enlarge them to Tabloid.
       *[other] Big cards to hold up. In a large room, enlarge them.
    }
# $sharing is how many pupils share a set.
printlist-cards =
    { $sharing ->
        [1] A lettered set for each pupil.
        [2] A lettered set for each two pupils.
       *[other] A lettered set for each group of { WORDS($sharing) }.
    }
printlist-blank-cards = To fill in, one set between two.
printlist-numbered-list = For the hunt, one between two.
printlist-worksheets = The same kinds of question, with different numbers for each pupil.
printlist-answers = Your key, with the working.
printlist-grid = The short answers, a row to a pupil.
printlist-tickets = Three questions each, to cut up.
printlist-tickets-by-level = To cut up. Copy each level’s page for those who need it.
printlist-ticket-key = Their answers.
printlist-take-home = The method, to try at home.
printlist-handout = The whole explanation, to lend.
printlist-young-handout = One page for young readers.
printlist-poster = For the door or a stall.

## Advice

# to-print is the name of a file, and is not translated.
printlist-thrift =
    { $sheets ->
        [one]
            <b>Print only the file “to-print”</b>, once. It is the thrifty choice, takes one sheet, and holds
            no answers.
       *[other]
            <b>Print only the file “to-print”</b>, once. It is the thrifty choice: { $sheets } sheets, with
            the right copies in the order that you use them, and no answers.
    }
printlist-on-one-side = Print it on one side.
printlist-on-both-sides = Print it on both sides: whatever is cut up has a blank back.
printlist-leaves-out = It leaves out whatever has a dash, and pupils share the cards.
printlist-actual-size =
    Print at actual size; black and white will do. Print the cards on one side only. Whatever goes
    home gives the secret away, so keep it until the end.
printlist-panels = The grey panels in the cards need a craft knife, so cut those out yourself.
printlist-equipment = You will also need scissors and pencils.
# Each level's name and code follow.
printlist-mixed =
    <b>One lesson serves every level.</b> No sheet names its level, but has a code at its foot:
printlist-choose =
    There is a worksheet for everyone at each level, so print only those that you need. The table
    supposes an even split.
printlist-all-levels =
    There is a worksheet for everyone at each level. To print fewer, give each pupil a level.
# $first and $last are pages.
printlist-run =
    { $level ->
        [starter] Starter is on pages { $first } to { $last }.
       *[core] Core is on pages { $first } to { $last }.
        [extension] Extension is on pages { $first } to { $last }.
    }
