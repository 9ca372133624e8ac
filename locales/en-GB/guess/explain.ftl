### One secret, worked through in the terminal. $secret is its number.

# $deck is the name of the cards, such as "binary cards".
explain-number = With { $deck }, { $secret } is { $where }.
explain-entry = With { $deck }, { $entry } is number { $secret }, and is { $where }.
explain-no-keys = With no keys to multiply, the answer is { $secret }.
explain-add = Add what the answers are worth:
explain-multiply = Multiply what the answers are worth:
explain-in-base = In base { $base }, { $secret } is written { $numeral }.
