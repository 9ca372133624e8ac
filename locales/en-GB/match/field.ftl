### What a form calls each field. The attribute .about is a line of help under it.

field-pairs = Pairs of cards
    .about = From 2 to 26. Five is the classic trick.
field-phrase = Magic phrase
    .about = One word for each pair but the last. Put / between steps of several words.
field-count = How many phrases
field-with = A name, two names or an occasion to work in
