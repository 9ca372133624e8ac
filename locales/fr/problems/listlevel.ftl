listlevel-unknown = « { $text } » n’est pas un niveau
listlevel-unknown-size = « { $text } » n’est pas une taille de texte
listlevel-sizes =
    écrivez une taille de { $least } à { $most }, ou « grand » ; laissez la cellule vide pour la
    taille habituelle
listlevel-large = grand, grande, gros, gros caractères, gros caracteres, agrandi, agrandie, oui
listlevel-usual = normal, normale, habituel, habituelle, standard, ordinaire, non
listlevel-names = écrivez Découverte, Standard ou Approfondi, ou bien 1, 2 ou 3
listlevel-blank =
    { $count ->
        [one] aucun niveau n’est indiqué : le niveau habituel de la classe s’applique
       *[other] les niveaux ne sont pas indiqués : le niveau habituel de la classe s’applique
    }
listlevel-which-way = « { $text } » se lit de deux façons, car l’en-tête ne dit pas si 1 est le niveau le plus élevé ou le plus bas
listlevel-one-is-top = si 1 est votre groupe le plus avancé, utilisez { $change }
listlevel-three-is-top = si 1 est le niveau le plus facile, utilisez { $change }
listlevel-read =
    niveaux : { $starter } en Découverte, { $core } en Standard et { $extension } en Approfondi
listlevel-everyone =
    chaque élève a une fiche par niveau ; avec { $field }, il n’aurait que la sienne
