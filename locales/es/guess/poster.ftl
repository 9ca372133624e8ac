poster-point =
    { $subject ->
        [day] Señala todas las tarjetas donde esté el día o el mes.
       *[other] Señala todas las tarjetas donde esté.
    }
poster-which-shape =
    { $ink ->
       *[colour] Dinos su color o su figura en cada una.
        [black] Dinos su figura en cada una.
    }
poster-may-lie = ¡Puedes mentir en una tarjeta!
poster-how = Te leeremos la mente. ¿Adivinas cómo?
