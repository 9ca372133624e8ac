handout-show-colours =
    { $subject ->
        [day]
            You show them { cards } for the day, and they tell you only whether their day is there
            and, if it is, what color it has.
       *[other]
            You show them { cards }, and they tell you only whether their { noun } is there and, if
            it is, what color it has.
    }

handout-ask-shape =
    { $ink ->
       *[colour] If it is, ask for its color or its shape.
        [black] If it is, ask for its shape.
    }

handout-panels = The gray panels are cut out. The card with none goes at the bottom of the stack.

handout-upright =
    { $key-count ->
        [one] Only that card goes on the right side up.
       *[other] Only those go on the right side up.
    }
