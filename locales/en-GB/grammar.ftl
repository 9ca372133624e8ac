### Pieces of grammar. Any message in any file may refer to these.

## Lists. $start is every item but the last, with the comma between them; $count is all the items.

comma = ,{" "}
join-and = { $start } and { $end }
join-or = { $start } or { $end }
join-comma = { $start }{ comma }{ $end }
# For items that have commas of their own.
join-semicolon = { $start }; { $end }
# A long list cut short, and one that never ends. Here $start is only the first few items.
join-abridged = { $start }, … { $end }
join-endless = { $start }, …

## Measures. $units is mm or in, and the numbers already have the language's decimal mark.

length = { $length } { $units }
size = { $width } × { $height } { $units }

# A large number that stands alone, as in a table.
grouped = { GROUPED($number) }

## What a screen reader says for a raised number and a lowered one, after the number before it

spoken-power = to the power { $number }
spoken-base = in base { $number }

## Punctuation

quoted = “{ $text }”
# Speech that ends in a full stop, which $text comes without.
quoted-sentence = “{ $text }.”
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

## The messages from here on are forms of words. They see the variables of the message that refers
## to them. Give each the attributes that your language needs, such as .genitive, and leave out
## those that it does not, apart from any marked as read by the program.

# What the spectator thinks of. The program reads .gender, and hands it to every message about a
# deck as $gender.
noun =
    { $subject ->
       *[number] number
        [day] day
        [word] word
        [picture] picture
        [month] month
        [letter] letter
        [sign] star sign
        [animal] animal
        [fruit] fruit
        [playing-card] playing card
    }
    .plural = { noun }s
    .a =
        { $subject ->
            [animal] an { noun }
           *[other] a { noun }
        }
    .gender = neuter

# The request that starts the trick, with no full stop.
think-of =
    { $subject ->
        [number] Think of a number from 1 to { $max }
        [day] Think of your birthday
        [playing-card] Think of any playing card
       *[other] Think of one of { $max } { noun.plural }
    }

# One secret, as the cards show it: 45, Paris or crab. $forms is its grammar, from its theme.
entry = <bdi>{ $entry }</bdi>
    .the =
        { FORM($forms, "article", "none") ->
            [the] the { entry }
           *[none] { entry }
        }
    .the-bold =
        { FORM($forms, "article", "none") ->
            [the] the <b>{ entry }</b>
           *[none] <b>{ entry }</b>
        }

# So many cards, with the number in words.
cards =
    { $cards ->
        [one] one card
       *[other] { WORDS($cards) } cards
    }

# The corner of a card that holds its key.
corner =
    { $corner ->
       *[top-left] top-left corner
        [top-right] top-right corner
        [bottom-left] bottom-left corner
        [bottom-right] bottom-right corner
    }

# The mark round a number on a colour card. Each shape always has the same colour (the diamond is
# white on a dark card), so a colour that must agree can be chosen by $shape. The program reads the name, and also .colour and .shape, which
# a player may type.
hue =
    { $ink ->
       *[colour] { hue.colour } { hue.shape }
        [black] { hue.shape }
    }
    .colour =
        { $colour ->
           *[blue] blue
            [orange] orange
            [black] black
            [white] white
            [green] green
            [pink] pink
            [purple] purple
        }
    .shape =
        { $shape ->
           *[circle] circle
            [square] square
            [diamond] diamond
            [house] house
            [heart] heart
            [cloud] cloud
        }
    .plural = { hue }s
    .a =
        { $ink ->
           *[colour]
                { $colour ->
                    [orange] an { hue }
                   *[other] a { hue }
                }
            [black] a { hue }
        }

# How often a shape counts its card's key. $digit is from 1 to 6. The program reads it.
how-often =
    { $digit ->
        [1] once
        [2] twice
       *[other] { WORDS($digit) } times
    }
