printlist-heading =
    { $pupils ->
        [one] What to print for { $pupils } student
       *[other] What to print for { $pupils } students
    }

printlist-display =
    { $paper ->
        [Letter] Big cards to hold up. In a large room, enlarge them to 11 × 17.
       *[other] Big cards to hold up. In a large room, enlarge them.
    }

printlist-cards =
    { $sharing ->
        [1] A lettered set for each student.
        [2] A lettered set for every two students.
       *[other] A lettered set for each group of { WORDS($sharing) }.
    }
printlist-leaves-out = It leaves out whatever has a dash, and students share the cards.

printlist-blank-cards = To fill in, one set for every two.

printlist-worksheets = The same kinds of question, with different numbers for each student.

printlist-answers = Your answer key, with the work.

printlist-grid = The short answers, one row per student.

printlist-poster = For the door or a booth.

printlist-actual-size =
    Print at actual size; black and white is fine. Print the cards on one side only. Whatever goes
    home gives the secret away, so keep it until the end.

printlist-panels = The gray panels in the cards need a craft knife, so cut those out yourself.

printlist-mixed =
    <b>One lesson serves every level.</b> No sheet names its level, but has a code at the bottom:

printlist-choose =
    There is a worksheet for everyone at each level, so print only those that you need. The table
    assumes an even split.
printlist-all-levels =
    There is a worksheet for everyone at each level. To print fewer, give each student a level.
