value-make-marking-grid = Grading grid
