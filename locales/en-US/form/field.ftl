field-pictures = Your own pictures
    .about = PNG, JPEG, or WebP.

field-roster = Class roster
    .about = Each student gets their own. One name on each line, or a spreadsheet.

field-level = Grade level
    .about = Choose more than one for a mixed class.

field-level-column = Column of levels
    .about = The heading in your roster over starter, core, and extension, or 1, 2, and 3.

field-dpi = Resolution
    .about = In dots per inch.
field-only = Only these students
    .about = Their papers are the same as in the whole class’s, so your key still fits.
