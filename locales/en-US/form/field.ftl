field-colour = Colors stand for digits
    .about = Fewer cards, and a better disguise.

field-pictures = Your own pictures
    .about = PNG, JPEG, or WebP.

field-roster = Class roster
    .about = Each student gets their own. One name on each line, or a spreadsheet.

field-level = Grade level

field-dpi = Resolution
    .about = In dots per inch.
