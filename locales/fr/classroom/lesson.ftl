lesson-title = Séance : { $title }
lesson-slides =
    { $count ->
        [one] (diapositive { $first })
       *[other] (diapositives { $first } à { $last })
    }

lesson-secret = Le secret, en une minute
lesson-rehearse = Deux essais devant un collègue, et le tour est au point.
lesson-aims = Objectifs
lesson-aim-all = Tous les élèves savent faire le tour.
lesson-topics = Notions travaillées
lesson-core = La séance principale : { $minutes } minutes
lesson-second = Une seconde séance, si possible : { $minutes } minutes
lesson-second-start = Rendez les cartes et les fiches, et demandez à un binôme de refaire le tour.
lesson-activity = { $name } : { $minutes } minutes
lesson-perform = Présenter le tour
lesson-hunt = Chercher la règle
lesson-cutting = Sur ce temps, comptez cinq minutes pour découper les cartes, si ce n’est pas déjà fait.
lesson-give-list =
    Donnez la liste numérotée à chaque binôme. Sans elle, impossible de trouver la règle.
lesson-should-find = <b>Ce qu’ils doivent trouver.</b>

lesson-explain = Mettre en commun
lesson-all-try =
    À chaque diapositive, faites écrire à tous leurs réponses avant de montrer la suivante.
lesson-practise = S’entraîner
lesson-finish = Terminer la fiche
lesson-questions =
    { $count ->
        [one] Faites faire la question { $first }.
       *[other] Faites faire les questions { $first } à { $last }.
    }
lesson-rest-wait =
    Les autres demandent les notions de la seconde séance, ou plus de temps qu’il n’en reste.
lesson-last-minutes = Gardez les cinq dernières minutes pour ce bilan :
lesson-further = Aller plus loin
lesson-tickets = Terminez par les tickets de sortie, en donnant des lettres différentes aux voisins.

lesson-misconceptions = Erreurs à guetter
lesson-support = Pour les élèves qui ont besoin de temps
lesson-challenge = Pour les élèves les plus rapides
