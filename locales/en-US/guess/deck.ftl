deck-no-colours = { $scheme } has no color cards

deck-colour-bases = colors stand for the digits of bases 3 to 7: try { $change }
