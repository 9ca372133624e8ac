plenary-matching =
    { $level ->
        [starter] Il y a deux cartes dans chaque tas. Quels mots marchent ?
       *[other]
            Un même nombre de lettres peut-il marcher pour des tas de deux, trois, quatre et cinq ?
    }
    .answer =
        { $level ->
            [starter] Tous ceux qui ont un nombre impair de lettres.
           *[other] Oui : 59. Un de plus fait 60, qui est un multiple des quatre.
        }
