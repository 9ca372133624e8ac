listlevel-unknown = « { $text } » n’est pas un niveau
listlevel-names =
    écrivez starter, core ou extension, ou bien 1, 2 ou 3 ; support, expected et higher sont aussi
    reconnus
listlevel-blank =
    { $count ->
        [one] aucun niveau n’est indiqué : le niveau habituel de la classe s’applique
       *[other] les niveaux ne sont pas indiqués : le niveau habituel de la classe s’applique
    }
listlevel-sets =
    1 est lu comme starter et 3 comme extension : si le groupe 1 est le plus avancé, écrivez les
    noms
listlevel-read = niveaux : { $starter } en starter, { $core } en core et { $extension } en extension
listlevel-everyone =
    chaque élève a une fiche par niveau ; avec { $field }, il n’aurait que la sienne
