play-heading = Gioca qui
play-invite = { think-of }, e questa pagina indovinerà. Oppure scambiatevi i ruoli e fai tu il mago.
play-may-lie = Chi pensa può mentire una volta.
play-start = Leggimi nel pensiero
play-practise = Faccio io il mago

play-question = Carta { $number } di { $count }. C’è { noun.your }?
play-question-heading = È qui?
play-yes = Sì
    .said = sì
play-yes-in-shape = Sì: { hue }
play-no = No
    .said = no
play-undo = Torna indietro

play-challenge = Ho in mente { noun.my }. Ecco le mie risposte.
play-challenge-heading = Le mie risposte
play-no-others = Non è su nessuna delle altre carte.
play-your-answer = La tua risposta
play-check = Controlla

play-result-heading = La risposta
play-found =
    { $subject ->
        [day] Ecco la tua data: { $secret } { $month }.
       *[other] Ecco che cosa hai pensato: { $secret }.
    }
play-nothing-fits = Queste risposte non corrispondono a nulla. Forse c’è stata una svista?
play-right = Sì, la risposta era { $secret }. Complimenti!
play-wrong = Stavolta no. La risposta era { $secret }.
play-lie = La bugia era sulla carta { $number }.
play-no-lie = Non c’erano bugie.
play-working = Ecco il calcolo, con le chiavi delle carte su cui compare:
play-on-no-card = Non è su nessuna carta, quindi è 1.
play-again = Gioca ancora
