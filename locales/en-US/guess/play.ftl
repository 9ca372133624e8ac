play-invite =
    { think-of }, and this page will find it. Or trade places, and be the magician yourself.

play-nothing-fits = Those answers fit nothing at all. Was one of them a mistake?
play-no-such-date = Those answers give a date that no year has. Was one of them a mistake?

play-how = Show the math
