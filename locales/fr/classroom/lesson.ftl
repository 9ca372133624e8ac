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
lesson-perform = Présenter le tour
lesson-hunt = Chercher la règle
lesson-should-find = <b>Ce qu’ils doivent trouver.</b>

lesson-explain = Mettre en commun
lesson-further = Aller plus loin
lesson-tickets = Terminez par les tickets de sortie, en donnant des lettres différentes aux voisins.

lesson-misconceptions = Erreurs à guetter
lesson-support = Pour les élèves qui ont besoin de temps
lesson-challenge = Pour les élèves les plus rapides
