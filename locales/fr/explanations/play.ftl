play-heading = Jouer ici
play-invite = { think-of } : cette page va deviner. Ou inversez les rôles, et devenez le magicien.
play-may-lie = Celui qui a le secret peut mentir une fois.
play-start = Lire dans mes pensées
play-practise = À moi de deviner

play-question = Carte { $number } sur { $count }. Votre { noun } est-{ noun.it } ici ?
play-question-heading = Sur cette carte ?
play-yes = Oui
    .said = oui
play-yes-in-shape = Oui : { hue }
play-no = Non
    .said = non
play-undo = Revenir

play-challenge = J’ai choisi { noun.my }. Voici mes réponses.
play-challenge-heading = Mes réponses
play-no-others = Pour toutes les autres cartes, c’est non.
play-your-answer = Votre réponse
play-check = Vérifier

play-result-heading = La réponse
play-found =
    { $subject ->
        [day] Vous pensez au { $secret } { $month }.
        [number] Vous pensez à { $secret }.
       *[other] Vous pensez à « { $secret } ».
    }
play-nothing-fits = Ces réponses ne correspondent à rien. Une erreur s’y est-elle glissée ?
play-right = Oui, bravo ! Réponse : { $secret }.
play-wrong = Pas cette fois. Réponse : { $secret }.
play-lie = Le mensonge portait sur la carte { $number }.
play-no-lie = Il n’y a pas eu de mensonge.
play-working = Voici le calcul, avec les clés des cartes qui ont reçu un oui :
play-on-no-card = Aucune carte n’a reçu de oui : c’est donc 1.
play-again = Rejouer
