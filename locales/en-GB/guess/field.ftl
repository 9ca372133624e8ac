### What a form calls each field. The attribute .about is a line of help under it.

field-secret = The secret
field-scheme = Number system
field-colour = Colours stand for digits
    .about = Fewer cards, and a better disguise.
field-max = Largest number
    .about = The spectator thinks of a number from 1 to this.
field-cards = Number of cards
field-keys = Your own keys
    .about = The numbers that you add, such as 1, 2, 4, 8, 15, 28, 56.
field-moduli = Numbers to divide by
    .about = Two or more of 2 to 7, such as 3,5,7.
