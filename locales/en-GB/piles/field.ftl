### What a form calls each field. The attribute .about is a line of help under it.

field-piles = Piles
    .about = From 2 to 6. Three piles and three deals use 27 cards.
field-deals = Deals
