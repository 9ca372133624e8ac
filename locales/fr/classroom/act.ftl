act-ages =
    { $level ->
        [starter] De 7 à 9 ans.
       *[core] De 10 à 13 ans.
        [extension] À partir de 14 ans.
        [mixed] Pour une classe hétérogène.
    }
act-page-performs =
    La page web du diaporama peut aussi jouer le magicien, à la deuxième diapositive.
act-hand-out =
    Distribuez les fiches. Chacune a ses nombres : les élèves peuvent échanger leurs méthodes.
act-watch-closely = Regardez bien
act-test-idea = Testez votre idée. Le secret est sur la diapositive suivante.
act-show-me = Voir le tour
