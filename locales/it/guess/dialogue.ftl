dialogue-welcome = { think-of }. Non dire niente.
dialogue-may-lie = Puoi mentire una volta.
dialogue-card = Carta { $number } di { $cards }
dialogue-question = C’è { noun.your }? (sì o no)
dialogue-question-colours = C’è { noun.your }? Scrivi { $colours } oppure no:

dialogue-yes-words = sì,si,sí,s
dialogue-no-words = no,n,nessuno,nessuna

dialogue-not-understood = Scusa, non ho capito.
dialogue-lie = Hai mentito sulla carta { $number }.
dialogue-truth = Hai detto la verità.
dialogue-found = Ecco che cosa hai pensato: { $entry }.
dialogue-found-birthday = Il tuo compleanno è { the-day } { $entry }.
dialogue-no-number =
    Non c’è { noun.a } da 1 a { $max } che dia queste risposte. Forse c’è stata una svista?
dialogue-no-entry = Non c’è { noun.a } che dia queste risposte. Forse c’è stata una svista?
