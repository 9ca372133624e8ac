### How to read a marked back, on which one petal of a rosette is hollow.

marks-how-to-read =
    Either way up, read the top-left rosette as a clock. The hour of its hollow petal tells you the
    card’s key, as shown here.
marks-how-to-read-suits =
    Either way up, read the top-left rosette as a clock. The hour of its hollow petal tells you the
    card’s key and suits, as shown here.
marks-second-rosette = The top-right rosette, plain or with a hollow petal, picks the row.
# The letter must be the one in marks-of-month.
marks-month-letter = Here, m means a month card.

## Plain text. $hour is from 1 to 12. $meaning is a key, or suits, or both.

marks-of-month = m{ $meaning }
# Under a small picture.
marks-hour = { $hour } o’clock
# For a screen reader.
marks-described = { $hour } o’clock means { $meaning }.

## The first column of a table

marks-row-hour = Hour
marks-row-key = Key
# The hour of the left rosette; then a right rosette with no hollow petal, or with one at $hour.
marks-row-left = Left
marks-row-plain = Plain
marks-row-right = Right{"\u00A0"}{ $hour }
