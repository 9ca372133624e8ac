### What a form calls each field. The attribute .about is a line of help under it.

field-total = Total to foretell
    .about = An age, a year or a room number, from 15 to 1,000,000.
