lesson-title = Sesión: { $title }
lesson-slides =
    { $count ->
        [one] (diapositiva { $first })
       *[other] (diapositivas { $first } a { $last })
    }

lesson-secret = El secreto, en un minuto
lesson-rehearse = Ensáyalo dos veces con un colega y ya lo tienes.
lesson-aims = Objetivos
lesson-aim-all = Todos saben hacer el truco.
lesson-topics = Contenidos y competencias
lesson-perform = Hacer el truco
lesson-hunt = Buscar el patrón
lesson-should-find = <b>Lo que deberían descubrir.</b>

lesson-explain = Explicar
lesson-further = Profundizar
lesson-tickets = Termina con los tiques de salida; da letras distintas a quienes se sienten juntos.

lesson-misconceptions = Errores frecuentes
lesson-support = Para quienes necesitan más tiempo
lesson-challenge = Para quienes van más rápido
