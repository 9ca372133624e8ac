play-heading = Juega aquí
play-invite = { think-of }, y esta página adivinará cuál es. O cambia los papeles y haz tú la magia.
play-may-lie = Quien piensa puede mentir una vez.
play-start = Léeme la mente
play-practise = Quiero hacer yo la magia

play-question = Tarjeta { $number } de { $count }. ¿Está aquí tu { noun }?
play-question-heading = ¿Está aquí?
play-yes = Sí
    .said = sí
play-yes-in-shape = Sí: { hue }
play-no = No
    .said = no
play-undo = Volver

play-challenge = Estoy pensando en mi { noun }. Estas son mis respuestas.
play-challenge-heading = Mis respuestas
play-no-others = No está en ninguna otra tarjeta.
play-your-answer = Tu respuesta
play-check = Comprobar

play-result-heading = La respuesta
play-found =
    { $subject ->
        [number] Estás pensando en el { $secret }.
        [day] Estás pensando en el { $secret } de { $month }.
       *[other] Lo que has pensado es… { $secret }.
    }
play-nothing-fits = Nada encaja con esas respuestas. ¿Te has equivocado en alguna?
play-right = Sí, la respuesta era { $secret }. ¡Muy bien!
play-wrong = Esta vez no. La respuesta era { $secret }.
play-lie = La mentira estaba en la tarjeta { $number }.
play-no-lie = No ha habido ninguna mentira.
play-working = Este es el cálculo, con las claves de las tarjetas donde está:
play-on-no-card = No está en ninguna tarjeta, así que es el 1.
play-again = Jugar otra vez
