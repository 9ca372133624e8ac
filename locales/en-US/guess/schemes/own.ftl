own-by-hand =
    Copy each row onto a card, with its smallest number in the top-left corner. This set goes up to
    { $max }:

own-mistake =
    <b>“The magician has learned the cards by heart.”</b> Let a student who knows the rule perform
    at once.
