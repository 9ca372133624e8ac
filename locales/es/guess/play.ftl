play-invite = { think-of }, y esta página adivinará cuál es. O, al revés, haz tú la magia.
play-may-lie = Quien responde puede mentir una vez.
play-choices = La lista para elegir
play-start = Léeme la mente
play-question =
    { $subject ->
        [day] Tarjeta { $number } de { $count }. ¿Está aquí el día de tu cumpleaños?
       *[other] Tarjeta { $number } de { $count }. ¿Está aquí tu { noun }?
    }
play-yes = Sí
    .said = sí
play-yes-in-shape = Sí: { hue }
play-no = No
    .said = no
play-given = Tus respuestas hasta ahora
play-reply = Tarjeta { $number }: { $reply }
play-unanswered = Falta responder a esta tarjeta.

play-challenge =
    { $subject ->
        [day] Estas son mis respuestas. ¿Cuándo es mi cumpleaños?
       *[other] Estas son mis respuestas. ¿En qué { noun } estoy pensando?
    }
play-may-have-lied = Puede que haya mentido una vez.
play-no-others = He dicho que no a todas las demás tarjetas.
play-all-noes = He dicho que no a todas las tarjetas.
play-crib = Lista numerada
play-your-answer = Tu respuesta
play-day = Día
play-month = Mes
play-check = Comprobar
play-type-a-number = Escribe un número del 1 al { $count }.
play-not-listed = Eso no está en la lista. Mira si está bien escrito, o tócalo en la lista numerada.
play-not-in-month = Ese mes no tiene ese día.

play-articles = el,la,los,las,un,una,unos,unas
play-ordinal-endings = o,a,er
play-synonyms = sota=jota,dama=reina,primero=1

play-found =
    { $subject ->
        [word] Estás pensando en «{ $entry }».
        [picture] Estás pensando en «{ $entry }».
        [letter] Estás pensando en la letra { $entry }.
       *[other] Estás pensando en { entry.the }.
    }
play-right =
    { $subject ->
        [word] Sí, era «{ $entry }». ¡Muy bien!
        [picture] Sí, era «{ $entry }». ¡Muy bien!
       *[other] Sí, era { entry.the }. ¡Muy bien!
    }
play-wrong =
    { $subject ->
        [word] Esta vez no. Era «{ $entry }».
        [picture] Esta vez no. Era «{ $entry }».
       *[other] Esta vez no. Era { entry.the }.
    }
play-found-date = Tu cumpleaños es el { $date }.
play-right-date = Sí, mi cumpleaños es el { $date }. ¡Muy bien!
play-wrong-date = Esta vez no. Mi cumpleaños es el { $date }.
play-first-day = 1
play-nothing-fits = Nada encaja con esas respuestas. ¿Te has equivocado en alguna?
play-no-such-date = Con esas respuestas sale una fecha que no existe. ¿Te has equivocado en alguna?

play-lie = La mentira estaba en la tarjeta marcada con { $suits }.
play-odd-suits =
    En las tarjetas con un sí, cada palo aparece un número par de veces, salvo { $suits }.
play-no-lie = No ha habido ninguna mentira.

play-how = Ver el cálculo
play-false-no = Ese «no» era mentira, así que su tarjeta cuenta como un «sí».
play-false-yes = Ese «sí» era mentira, así que su tarjeta cuenta como un «no».
play-check-cards =
    Las tarjetas con un solo palo solo descubren la mentira, y no tienen clave que sumar.
play-working = Las claves de las tarjetas donde está dan la respuesta:
play-one-key = Solo cuenta una clave, así que esa es la respuesta: { $key }.
play-on-no-card = Solo una opción falta en todas las tarjetas, así que es la respuesta: { $entry }.
