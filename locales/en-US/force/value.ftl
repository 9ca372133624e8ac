value-trick-force = The lucky total
    .about = They circle any numbers in a grid. The total is the age or year that you predicted.
