### Pieces of grammar. Any message in any file may refer to these.

## Lists. $start is every item but the last, with the comma between them; $count is all the items.

comma = ,{" "}
join-and = { $start } and { $end }
join-or = { $start } or { $end }
join-comma = { $start }{ comma }{ $end }

## Measures. $units is mm or in, and the numbers already have the language's decimal mark.

length = { $length } { $units }
size = { $width } × { $height } { $units }

## Punctuation

quoted = “{ $text }”
# A file, a line or a field, and what is wrong there.
within = { $place }: { $text }
# Words that are already settled, such as those of a library user.
verbatim = { $text }
# A control of a form, and a value for it.
setting = “{ $label }: { $value }”
# Something to make, and its kind of file.
part-in-format = { $part }, as { $format }
# A tick box that is ticked.
setting-on = “{ $label }”

# WORDS($n) gives this, and WORDS($n, form: "feminine") gives the attribute .feminine. Add the
# forms that your language needs.
number-in-words =
    { $number ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { GROUPED($number) }
    }

# A card of some size, in an error. $card is its name, and $size its width and height.
a-card =
    { $card ->
        [poker] a poker card
        [bridge] a bridge card
        [tarot] a tarot card
        [jumbo] a jumbo card
        [business] a business card
        [index] an index card
        [a6] an A6 card
        [a7] an A7 card
       *[measured] a card of { $size }
    }
