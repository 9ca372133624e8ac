worksheet-gap = blank

worksheet-ring-keys =
    { $level ->
        [starter] Circle the keys of the cards that show { entry.the-bold }:
       *[other] Circle the keys of the cards that hold { entry.the-bold }:
    }

worksheet-gaps =
    { $level ->
        [starter]
            Some numbers have rubbed off! Fill in the blanks in this part of the card with the key{"\u00A0"}{ $key }:
       *[other] Fill in the blanks in this run of numbers from the card with the key{"\u00A0"}{ $key }:
    }

worksheet-gaps-in-shapes =
    { $level ->
        [starter] Fill in the blanks. These are { hue.plural } on the { $key } card:
       *[other]
            Fill in the blanks in this run of numbers from the { hue.plural } on the card with the
            key{"\u00A0"}{ $key }:
    }

worksheet-misprint =
    { $level ->
        [starter] Circle the one number that should not be on the card with the key{"\u00A0"}{ $key }:
       *[other] Circle the misprint in this run of numbers from the card with the key{"\u00A0"}{ $key }:
    }

worksheet-misprint-in-shapes =
    { $level ->
        [starter] Circle the one that is not { hue.a } on the { $key } card:
       *[other]
            Circle the misprint in this run of numbers from the { hue.plural } on the card with the
            key{"\u00A0"}{ $key }:
    }

worksheet-how-many-binary =
    A different, plain set has only keys that double: 1, 2, 4, 8, and so on. How many cards would it
    need to go up to <b>{ $reach }</b>?

worksheet-best-base =
    Plain yes/no cards can be made in any base. In base ten the keys would be 1 to 9, then 10, 20,
    30, and so on. How many keys does each base below need to go up to <b>{ $reach }</b>? Which base
    is best, needing fewest?

worksheet-check-cards =
    { $level ->
        [starter]
            Look at the cards with just one suit. Circle the suit of any that shows
            { entry.the-bold }:
       *[other]
            The cards with one suit are check cards. Circle the suit of any check card that must
            hold { entry.the-bold }:
    }

worksheet-odd-suits =
    A liar says yes to the cards marked { $marked }. Circle each suit that appears an odd number of
    times:

worksheet-build-in-shapes =
    Make the cards: write each number from { $from } to { $to } in every box where it belongs, and
    draw its shape around it.
