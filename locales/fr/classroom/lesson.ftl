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
lesson-plan = Déroulement
lesson-perform = De 0 à 5 minutes : présenter le tour
lesson-hunt = De 5 à 15 minutes : chercher la règle
lesson-should-find = <b>Ce qu’ils doivent trouver.</b>

lesson-explain = De 15 à 25 minutes : mettre en commun
lesson-further = De 35 à 50 minutes : aller plus loin
lesson-tickets = Terminez par les tickets de sortie, en donnant des lettres différentes aux voisins.

lesson-misconceptions = Erreurs à guetter
lesson-support = Pour les élèves qui ont besoin de temps
lesson-challenge = Pour les élèves les plus rapides
