modular-puzzle-sweets = I have fewer than { $modulus } candies. When I share them out, { $clues }. How many have I got?
    .answer = <b>{ $secret }</b>{"\u2003"}{ $sum }
