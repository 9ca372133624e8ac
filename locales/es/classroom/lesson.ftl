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
lesson-core = La sesión principal: { $minutes } minutos
lesson-second = Una segunda sesión, si dispones de ella: { $minutes } minutos
lesson-second-start = Devuelve las tarjetas y las fichas, y pide a una pareja que repita el truco.
lesson-activity = { $name }: { $minutes } minutos
lesson-perform = Hacer el truco
lesson-hunt = Buscar el patrón
lesson-cutting = Reserva cinco de estos minutos para recortar las tarjetas, si no lo has hecho antes.
lesson-give-list = Da a cada pareja la lista numerada. Sin ella no hay patrón que encontrar.
lesson-should-find = <b>Lo que deberían descubrir.</b>

lesson-explain = Explicar
lesson-all-try =
    Pide que todos escriban sus respuestas a cada diapositiva antes de pasar a la siguiente.
lesson-practise = Practicar
lesson-finish = Terminar la ficha
lesson-questions =
    { $count ->
        [one] Pide que resuelvan la pregunta { $first }.
       *[other] Pide que resuelvan las preguntas { $first } a { $last }.
    }
lesson-rest-wait =
    Las demás requieren lo que se enseña en la segunda sesión, o más tiempo del que queda.
lesson-last-minutes = Reserva los últimos cinco minutos para esto:
lesson-further = Profundizar
lesson-tickets = Termina con los tiques de salida; da letras distintas a quienes se sienten juntos.

lesson-misconceptions = Errores frecuentes
lesson-support = Para quienes necesitan más tiempo
lesson-challenge = Para quienes van más rápido
