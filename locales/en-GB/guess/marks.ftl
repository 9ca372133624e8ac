### How to read a marked back. Each $look has its own mark, in one of twelve places. $code says how
### those are set out: as a clock, or as a keypad of three across and four down.

marks-how-to-read =
    { $look ->
       *[classic] Either way up, read the top-left rosette as a clock, and find its hollow petal.
        [midnight]
            Either way up, read the top-left ring of moons as a clock, and find the fattest moon.
        [party]
            Either way up, read the top-left firework as a clock, and find the spark that ends in a
            ring.
        [victorian]
            Either way up, number the top-left flowers like a phone’s keys, three across and four
            down, and find the one with a hollow centre.
        [plain]
            Either way up, number the top-left rings like a phone’s keys, three across and four
            down, and find the one with no dot.
    }
marks-gives-key =
    { $code ->
       *[clock] Its hour tells you the card’s key.
        [keypad] Its place tells you the card’s key.
    }
marks-gives-suits =
    { $code ->
       *[clock] Its hour tells you the card’s key and suits.
        [keypad] Its place tells you the card’s key and suits.
    }
marks-second-dial = The top-right corner, plain or marked in the same way, picks the row.
# The letter must be the one in marks-of-month.
marks-month-letter = Here, m means a month card.

## Plain text. $hour is from 1 to 12. $meaning is a key, or suits, or both.

marks-of-month = m{ $meaning }
# Under a small picture.
marks-hour =
    { $code ->
       *[clock] { $hour } o’clock
        [keypad] place { $hour }
    }
# For a screen reader.
marks-described = { marks-hour } means { $meaning }.

## The first column of a table

marks-row-hour =
    { $code ->
       *[clock] Hour
        [keypad] Place
    }
marks-row-key = Key
# The place of the left corner's mark; then a right corner with no mark, or with one at $hour.
marks-row-left = Left
marks-row-plain = Plain
marks-row-right = Right{"\u00A0"}{ $hour }
