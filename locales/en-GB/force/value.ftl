### What a form calls the trick.

value-trick-force = The lucky total
    .about = They ring any numbers in a grid. The total is the age or year that you foretold.
value-giveaway-force = The lucky total
