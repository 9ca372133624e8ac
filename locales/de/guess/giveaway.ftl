giveaway-question = { think-of }. Auf welchen Karten steht { noun.it }?
giveaway-question-and-lie = { think-of }. Wo steht { noun.it }? Du darfst einmal lügen.
giveaway-question-and-shape = { think-of }. Wo steht { noun.it }, und mit welcher Form?
giveaway-catch-the-lie =
    Jedes Symbol auf den <i>Ja</i>-Karten zählen. Bei ungeraden Anzahlen war die Antwort zur Karte
    mit genau diesen Symbolen falsch: umkehren. Dann die Schlüssel der <i>Ja</i>-Karten mit mehreren
    Symbolen addieren.
