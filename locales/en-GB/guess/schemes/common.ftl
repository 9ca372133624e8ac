### Sentences that several schemes or documents share.

# $sum is such as 1 + 4 = 5, and $key-count is how many terms it has.
common-example =
    { $key-count ->
        [0] For example, { entry.the } is { $where }.
        [1] For example, { entry.the } is { $where }.
       *[other] For example, { entry.the } is { $where }: <b>{ $sum }</b>.
    }
common-old-trick =
    Tables of numbers for telling someone’s age or secret number are an old parlour trick, and we
    know of no one inventor.
# Follows the number of cards that there should be.
common-menu-apart = The menu does not count.

## Converting, for a base above two. Each colon leads to a table or a sum.

common-to-base = From an ordinary number to base { $base }
common-divide =
    Divide by { $base } again and again until nothing is left, and keep the remainders:
# $numeral is the number in that base.
common-read-up = Read the remainders from the bottom up, and you have { $numeral }.
common-back-again = And back again
common-multiply-out = Multiply each digit by what its place is worth, and add:

## Making a small set by hand

# $keys is a list.
common-take-cards =
    { $cards ->
        [one] Take one card. Write the key in its top-left corner: { $keys }.
       *[other] Take { cards }. Write a key in each top-left corner: { $keys }.
    }
common-write-number = Write the number on the card of every key that you used. You should get:

## Things to try

# $key and $reach are numbers.
common-one-more-card =
    If you made one more card, what would its key be? How high could your friend then go?
    .answer = Its key would be { $key }. With all the cards filled in, you could reach { $reach }.
