value-trick-piles = Jede Karte an jeden Platz
    .about = Sie teilen Stapel aus, und die gedachte Karte landet am genannten Platz.
