dialogue-welcome = { think-of }. No digas cuál es.
dialogue-may-lie = Puedes mentir una vez.
dialogue-card = Tarjeta { $number } de { $cards }
dialogue-question = ¿Está aquí tu { noun }? (sí o no)
dialogue-question-colours = ¿Está aquí tu { noun }? Escribe { $colours } o no:

dialogue-yes-words = sí,si,s
dialogue-no-words = no,n,ninguno,ninguna

dialogue-not-understood = Perdona, no te he entendido.
dialogue-lie = Has mentido en la tarjeta { $number }.
dialogue-truth = Has dicho la verdad.
dialogue-found = Lo que has pensado es… { $entry }.
dialogue-found-birthday = Estás pensando en el { $day } de { $entry }.
dialogue-no-number =
    No hay { noun } del 1 al { $max } que encaje con esas respuestas. ¿Te has equivocado en alguna?
dialogue-no-entry = No hay { noun } que encaje con esas respuestas. ¿Te has equivocado en alguna?
