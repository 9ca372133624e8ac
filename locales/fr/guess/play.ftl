play-invite = { think-of } : cette page va deviner. Ou inversez les rôles et devenez le magicien.
play-may-lie = La personne qui répond peut mentir une fois.
play-choices = La liste des choix possibles
play-start = Lire dans mes pensées
play-question =
    { $subject ->
        [day] Carte { $number } sur { $count }. Le jour de votre anniversaire est-il ici ?
       *[other] Carte { $number } sur { $count }. Votre { noun } est-{ noun.it } ici ?
    }
play-yes = Oui
    .said = oui
play-yes-in-shape = Oui : { hue }
play-no = Non
    .said = non
play-given = Vos réponses jusqu’ici
play-reply = Carte { $number } : { $reply }
play-unanswered = Il manque la réponse à cette carte.

play-challenge =
    { $subject ->
        [day] Voici mes réponses. Quelle est ma date d’anniversaire ?
       *[other] Voici mes réponses. Devinez { noun.my } !
    }
play-may-have-lied = J’ai peut-être menti une fois.
play-no-others = J’ai dit non à toutes les autres cartes.
play-all-noes = J’ai dit non à toutes les cartes.
play-crib = Liste numérotée
play-your-answer = Votre réponse
play-day = Jour
play-month = Mois
play-check = Vérifier
play-type-a-number = Tapez un nombre de 1 à { $count }.
play-not-listed =
    Ce n’est pas dans la liste. Vérifiez l’orthographe, ou choisissez dans la liste numérotée.
play-not-in-month = Ce jour n’existe pas dans ce mois.

play-articles = le,la,les,l,un,une,des,du
play-ordinal-endings = er,re,ere,e,eme
play-synonyms = reine=dame,premier=1

play-found = Vous pensez { entry.to }.
play-right = Oui, c’était { entry.the }. Bravo !
play-wrong = Pas cette fois. C’était { entry.the }.
play-found-date = Votre anniversaire est le { $date }.
play-right-date = Oui, mon anniversaire est le { $date }. Bravo !
play-wrong-date = Pas cette fois. Mon anniversaire est le { $date }.
play-first-day = 1er
play-nothing-fits = Ces réponses ne correspondent à rien. Une erreur s’y est-elle glissée ?
play-no-such-date =
    Ces réponses donnent une date qui n’existe pas. Une erreur s’y est-elle glissée ?

play-lie = Le mensonge portait sur la carte marquée { $suits }.
play-odd-suits =
    Sur les cartes qui ont reçu un oui, chaque symbole apparaît un nombre pair de fois, sauf
    { $suits }.
play-no-lie = Il n’y a pas eu de mensonge.

play-how = Voir le calcul
play-false-no = Ce « non » était le mensonge : sa carte compte comme un « oui ».
play-false-yes = Ce « oui » était le mensonge : sa carte compte comme un « non ».
play-check-cards =
    Les cartes à un seul symbole ne servent qu’à repérer le mensonge, et n’ont pas de clé.
play-working = Les clés des cartes où figure le secret donnent la réponse :
play-one-key = Une seule clé compte, c’est donc la réponse : { $key }.
play-on-no-card = Un seul choix ne figure sur aucune carte, c’est donc la réponse : { $entry }.
