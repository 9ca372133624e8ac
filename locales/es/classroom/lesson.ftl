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
lesson-plan = Desarrollo
lesson-perform = Minutos 0 a 5: hacer el truco
lesson-hunt = Minutos 5 a 15: buscar el patrón
lesson-should-find = <b>Lo que deberían descubrir.</b>

lesson-explain = Minutos 15 a 25: explicar
lesson-further = Minutos 35 a 50: profundizar
lesson-tickets = Termina con los tiques de salida; da letras distintas a quienes se sienten juntos.

lesson-misconceptions = Errores frecuentes
lesson-support = Para quienes necesitan más tiempo
lesson-challenge = Para quienes van más rápido
