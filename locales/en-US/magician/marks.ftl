marks-how-to-read =
    With either end up, read the top-left rosette as a clock. The hour of its hollow petal tells you
    the card’s key, as shown here.

marks-how-to-read-suits =
    With either end up, read the top-left rosette as a clock. The hour of its hollow petal tells you
    the card’s key and suits, as shown here.
