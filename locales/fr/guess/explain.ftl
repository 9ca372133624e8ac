explain-number = Avec des { $deck }, { $secret } est { $where }.
explain-entry =
    Avec des { $deck }, « { $entry } » porte le numéro { $secret } et se trouve { $where }.
explain-no-keys = Sans aucune clé à multiplier, la réponse est { $secret }.
explain-add = Additionnez les valeurs des réponses :
explain-multiply = Multipliez les valeurs des réponses :
explain-in-base = En base { $base }, { $secret } s’écrit { $numeral }.
