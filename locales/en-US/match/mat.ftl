mat-how =
    For each letter, move the top card of <b>either</b> pile to its bottom, and check the box. After
    each numbered step, set the two top cards aside together.
