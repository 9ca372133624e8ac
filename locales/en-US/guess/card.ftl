card-here-and-how =
    { $ink ->
       *[colour] Is your { noun } here? Tell me its color or shape.
        [black] Is your { noun } here? Tell me its shape.
    }

card-how =
    { $ink ->
       *[colour] Is it here? Which color or shape?
        [black] Is it here? Which shape?
    }
