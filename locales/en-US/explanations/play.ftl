play-invite =
    { think-of }, and this page will find it. Or trade places, and be the magician yourself.

play-found =
    { $subject ->
        [day] You are thinking of { $month } { $secret }.
       *[other] You are thinking of { $secret }.
    }

play-nothing-fits = Those answers fit nothing at all. Was one of them a mistake?

play-working = Here is the math, from the keys of the cards that hold it:
