parity-aim-most = Most students can make every line even, and find a turned tile.
parity-perform = Fix the large tiles to the board with magnets or putty. Let students lay the square. Perform twice, turning the tile back in between.
parity-mistake = Students think that zero is not even, or that the added tiles cannot be the ones that are turned.
parity-ask-find = Every line was even, and then one tile was turned. Circle it.
parity-ask-hide = Every line was even until three tiles were turned. Circle one more tile to turn, so that nothing shows.
