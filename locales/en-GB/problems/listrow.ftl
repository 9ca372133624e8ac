### What is said of some of a list's rows. Each follows their place and a colon, as in
### line 2 (“Points Possible”): this was passed over, as …
### $count is the number of rows. With a count of 1, the first group also stands alone beside a row.

## Rows that were left out

listrow-headings = this holds the headings
# Such as Excel's sep=; or Anki's #html:true.
listrow-directive = this tells a program how to read the file
listrow-above =
    { $count ->
        [one] this was passed over, as it is above the list
       *[other] these were passed over, as they are above the list
    }
listrow-blank =
    { $count ->
        [one] this was passed over, as it has nothing in the column read
       *[other] these were passed over, as they have nothing in the column read
    }
listrow-hidden =
    { $count ->
        [one] this was passed over, as it is hidden or filtered out
       *[other] these were passed over, as they are hidden or filtered out
    }
listrow-not-asked-for = not among the rows asked for
listrow-no-value =
    { $count ->
        [one] this was passed over, as it has nothing in the column that picks the rows
       *[other] these were passed over, as they have nothing in the column that picks the rows
    }
listrow-unlisted =
    { $count ->
        [one] this was passed over, as it has no bullet or number like the rest
       *[other] these were passed over, as they have no bullet or number like the rest
    }
# Of an entry that was typed in the app, beside a file.
listrow-in-the-file = this was passed over, as the file has it already
listrow-title =
    { $count ->
        [one] this was passed over, as it reads as a title or subheading
       *[other] these were passed over, as they read as titles or subheadings
    }
listrow-repeated-headings =
    { $count ->
        [one] this was passed over, as it is another row of headings
       *[other] these were passed over, as they are more rows of headings
    }
# A rule is a line of dashes.
listrow-rule =
    { $count ->
        [one] this was passed over, as it is only a rule
       *[other] these were passed over, as they are only rules
    }
listrow-summary =
    { $count ->
        [one] this was passed over, as it is a total, an average or another row that is no pupil
       *[other] these were passed over, as they are totals, averages or other rows that are no pupil
    }
# Such as the 0 that a formula gives for an empty cell.
listrow-no-name =
    { $count ->
        [one] this was passed over, as it holds no name
       *[other] these were passed over, as they hold no name
    }
listrow-later-section =
    { $count ->
        [one] this was passed over, as it is in a later section of the report
       *[other] these were passed over, as they are in a later section of the report
    }
listrow-same-pupil =
    { $count ->
        [one] this was passed over, as an earlier row has the same name and ID
       *[other] these were passed over, as earlier rows have the same names and IDs
    }

## Rows that were read, but should be checked

listrow-maybe-title =
    { $count ->
        [one] this was read as an entry, but may be a title or a stray line
       *[other] these were read as entries, but may be titles or stray lines
    }
listrow-maybe-summary =
    { $count ->
        [one] this was read as a pupil, but may not be a name
       *[other] these were read as pupils, but may not be names
    }
listrow-maybe-staff =
    { $count ->
        [one] this was read as a pupil, but may be a teacher
       *[other] these were read as pupils, but may be teachers
    }
listrow-namesake =
    { $count ->
        [one] this repeats an earlier name, and was read as another pupil
       *[other] these repeat earlier names, and were read as other pupils
    }
listrow-part-of-name =
    { $count ->
        [one] this has only part of a name
       *[other] these have only part of a name
    }
listrow-crowded =
    { $count ->
        [one] this was read as one entry, but seems to hold more
       *[other] each of these was read as one entry, but seems to hold more
    }
listrow-line-break =
    { $count ->
        [one] a line break or tab in this entry became a space
       *[other] line breaks or tabs in these entries became spaces
    }
# A marker is the number, letter or bullet before an item of a list.
listrow-marker-removed =
    { $count ->
        [one] the start of this was taken for a list marker and removed
       *[other] the start of each was taken for a list marker and removed
    }
listrow-marker-kept =
    { $count ->
        [one] the start of this was kept, but may be a list marker
       *[other] the start of each was kept, but may be a list marker
    }
listrow-no-marker =
    { $count ->
        [one] this was read as an entry, though it has no number or bullet like the rest
       *[other] these were read as entries, though they have no number or bullet like the rest
    }
