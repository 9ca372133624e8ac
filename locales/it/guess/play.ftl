play-invite = { think-of }: questa pagina ti leggerà nel pensiero. Oppure fai tu il mago.
play-may-lie = Chi risponde può mentire una volta.
play-choices = L’elenco da cui scegliere
play-start = Leggimi nel pensiero
play-question =
    { $subject ->
        [day] Carta { $number } di { $count }. C’è il giorno del tuo compleanno?
       *[other] Carta { $number } di { $count }. C’è { noun.your }?
    }
play-yes = Sì
    .said = sì
play-yes-in-shape = Sì: { hue }
play-no = No
    .said = no
play-given = Le tue risposte finora
play-reply = Carta { $number }: { $reply }
play-unanswered = Manca la risposta a questa carta.

play-challenge =
    { $subject ->
        [day] Ecco le mie risposte. Quando compio gli anni?
       *[other] Ecco le mie risposte. A quale { noun } sto pensando?
    }
play-may-have-lied = Potrei aver mentito una volta.
play-no-others = Per tutte le altre carte ho risposto no.
play-all-noes = Ho risposto no per tutte le carte.
play-crib = Elenco numerato
play-your-answer = La tua risposta
play-day = Giorno
play-month = Mese
play-check = Controlla
play-type-a-number = Scrivi un numero da 1 a { $count }.
play-not-listed = Non è nell’elenco. Controlla come l’hai scritto, o toccalo nell’elenco numerato.
play-not-in-month = Quel mese non ha quel giorno.

play-articles = il,lo,la,l,i,gli,le,un,uno,una
play-ordinal-endings = o,a
play-synonyms = regina=donna,jack=fante,primo=1

play-found = Hai in mente { entry.the }.
play-right = Sì, era { entry.the }. Complimenti!
play-wrong = Stavolta no. Era { entry.the }.
# “Il giorno” suits every date, where a bare article would not (il 7, l’8).
play-found-date = Compi gli anni il giorno { $date }.
play-right-date = Sì, compio gli anni il giorno { $date }. Complimenti!
play-wrong-date = Stavolta no. Compio gli anni il giorno { $date }.
play-first-day = 1º
play-nothing-fits = Queste risposte non corrispondono a nulla. Forse c’è stata una svista?
play-no-such-date = Queste risposte danno una data che non esiste. Forse c’è stata una svista?

play-lie = La bugia riguardava la carta segnata con { $suits }.
play-odd-suits =
    Sulle carte del sì ogni seme compare un numero pari di volte, tranne { $suits }.
play-no-lie = Non c’erano bugie.

play-how = Mostra il calcolo
play-false-no = Quel «no» era la bugia, quindi la sua carta conta come un «sì».
play-false-yes = Quel «sì» era la bugia, quindi la sua carta conta come un «no».
play-check-cards =
    Le carte con un solo seme servono solo a scoprire la bugia, e non hanno una chiave.
play-working = La risposta si ricava dalle chiavi delle carte su cui compare il segreto:
play-one-key = C’è una sola chiave da contare, quindi è quella la risposta: { $key }.
play-on-no-card = Una sola scelta non compare su nessuna carta, quindi è la risposta: { $entry }.
