listlevel-unknown = « { $text } » n’est pas un niveau
listlevel-names = écrivez Découverte, Standard ou Approfondi, ou bien 1, 2 ou 3
listlevel-blank =
    { $count ->
        [one] aucun niveau n’est indiqué : le niveau habituel de la classe s’applique
       *[other] les niveaux ne sont pas indiqués : le niveau habituel de la classe s’applique
    }
listlevel-sets =
    1 est lu comme Découverte et 3 comme Approfondi : si le groupe 1 est le plus avancé, écrivez les
    noms
listlevel-read =
    niveaux : { $starter } en Découverte, { $core } en Standard et { $extension } en Approfondi
listlevel-everyone =
    chaque élève a une fiche par niveau ; avec { $field }, il n’aurait que la sienne
