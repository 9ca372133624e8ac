card-trick-name =
    { $subject ->
        [day] Adivina mi cumpleaños
       *[other] Adivina mi { noun }
    }
card-invitation = { think-of }

card-is-it-here =
    { $subject ->
        [day] ¿Está aquí el día de tu cumpleaños?
       *[other] ¿Está aquí tu { noun }?
    }
card-here-and-how =
    { $ink ->
       *[colour] ¿Está aquí tu { noun }? Dime su color o figura.
        [black] ¿Está aquí tu { noun }? Dime su figura.
    }
card-how =
    { $ink ->
       *[colour] ¿Está aquí? ¿Qué color o figura?
        [black] ¿Está aquí? ¿En qué figura?
    }
card-here-and-beside = ¿Está aquí tu { noun }? ¿Junto a qué figura?
card-beside = ¿Junto a qué figura está?

card-menu = Menú
card-choose-one =
    { $subject ->
        [sign] Busca el tuyo y no lo digas.
       *[other] Elige { noun.one } y no { noun.it } digas.
    }

card-windows = Ventanas para recortar
card-boxes = Casillas vacías para escribir
