### What a form calls the choices of each field.
### A number system’s .about says what it is good for. It must be short enough for a small tile.

value-make-chart = Charts of how many cards
value-make-explain = The working for one secret
value-make-play = The trick, in words
value-make-compare = A table of how many cards
value-trick-guess = Guess my number
    .about = Print, cut out, and read a friend’s mind. The method comes with them.
value-scheme-binary = Binary
    .about = The classic. Yes or no, then add.
value-scheme-base3 = Base 3
    .about = Any base, for place value.
value-scheme-base4 = Base 4
value-scheme-base5 = Base 5
value-scheme-base6 = Base 6
value-scheme-base7 = Base 7
value-scheme-base8 = Base 8
value-scheme-base9 = Base 9
value-scheme-base10 = Base 10
value-scheme-base11 = Base 11
value-scheme-base12 = Base 12
value-scheme-base13 = Base 13
value-scheme-base14 = Base 14
value-scheme-base15 = Base 15
value-scheme-base16 = Base 16
value-scheme-base3-colour = Colours, base 3
value-scheme-base4-colour = Colours, base 4
    .about = Only three cards, and well disguised.
value-scheme-base5-colour = Colours, base 5
value-scheme-base6-colour = Colours, base 6
value-scheme-base7-colour = Colours, base 7
value-scheme-fibonacci = Fibonacci
    .about = Fools those who know binary.
value-scheme-prime = Primes
    .about = Multiply, to practise factors.
value-scheme-hamming = Lie detector
    .about = They may lie once. You catch it.
value-scheme-window = Windows
    .about = No sums: look through the holes.

value-theme-birthday = Birthdays
value-theme-months = Months
value-theme-alphabet = The alphabet
value-theme-zodiac = Star signs
value-theme-animals = Animals
value-theme-fruit = Fruit
value-theme-playing-cards = Playing cards
