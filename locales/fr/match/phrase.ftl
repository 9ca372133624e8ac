phrase-too-long = la formule dépasse { $most } caractères
phrase-search-instead = pour trouver une formule dans un long texte, utilisez { $search }
phrase-no-letters = la formule n’a aucune lettre à épeler
phrase-write-words = écrivez-la avec des mots, un par paire sauf la dernière
phrase-empty-step = l’étape { $step } de la formule n’a aucune lettre
phrase-fill-step = mettez un mot entre deux barres obliques, et écrivez les nombres en lettres
phrase-too-many-steps = la formule a { $count } étapes, or un jeu entier n’en demande que 25
phrase-use-slashes = pour épeler plusieurs mots en une étape, séparez les étapes par /
phrase-control-character = il s’y trouve un caractère de contrôle, { $code }
phrase-wrong-length =
    { $letters ->
        [one]
            la formule ne marche pas pour { $pairs } paires : « { $step } » a { $letters } lettre,
            et pour des tas de { $pile }, il en faut { $counts }
       *[other]
            la formule ne marche pas pour { $pairs } paires : « { $step } » a { $letters } lettres,
            et pour des tas de { $pile }, il en faut { $counts }
    }
phrase-wrong-steps =
    { $count ->
        [one]
            la formule ne marche pas pour { $pairs } paires : elle a { $count } étape, et il en faut
            { $needed }
       *[other]
            la formule ne marche pas pour { $pairs } paires : elle a { $count } étapes, et il en
            faut { $needed }
    }
phrase-use-ours =
    { $sets ->
        [yes] pour une formule qui marche, utilisez { $change } et retirez { $omit }
       *[no] pour une formule qui marche, retirez { $omit }
    }
phrase-digits = les chiffres ne comptent pas : sautez-les en épelant, ou écrivez-les en lettres

phrase-none = il n’y a pas de formule en français pour autant de paires
phrase-give-one = donnez la vôtre avec { $field }
phrase-only =
    { $count ->
        [one] nous ne pouvons composer que { $count } formule
       *[other] nous ne pouvons composer que { $count } formules
    }
phrase-text-has-no-letters = le texte n’a aucune lettre à épeler
phrase-give-a-text = donnez un poème, un discours ou un récit en texte brut

phrase-guest-too-long = le mot à glisser dans la formule dépasse { $most } caractères
phrase-guest-has-a-slash =
    le mot à glisser dans la formule contient une barre oblique, qui terminerait une étape
phrase-guest-has-no-letters = le mot à glisser dans la formule n’a aucune lettre à épeler
phrase-guest-is-punctuated =
    le mot à glisser dans la formule finit par une ponctuation, qu’elle fournit déjà
phrase-guest-example = donnez un nom ou une fête, par exemple Zoé, "Mme Martin" ou anniversaire
phrase-guest-has-no-capital = sans majuscule, « { $word } » a été pris pour une fête
phrase-guest-fits-only-as-a-name =
    sans majuscule, « { $word } » est pris pour une fête, et n’entre ainsi dans aucune formule pour
    { $pairs } paires
phrase-guest-give-a-capital = si c’est un prénom, utilisez { $change }
phrase-guest-fits-no-sentence =
    { $letters ->
        [one]
            impossible de glisser « { $word } » dans une formule pour { $pairs } paires : il doit
            former une étape à lui seul, et aucune phrase n’a de place pour { $letters } lettre
       *[other]
            impossible de glisser « { $word } » dans une formule pour { $pairs } paires : il doit
            former une étape à lui seul, et aucune phrase n’a de place pour { $letters } lettres
    }
phrase-guest-fits-no-verse =
    { $letters ->
        [one]
            impossible de glisser « { $word } » dans une formule pour { $pairs } paires : aucun
            premier vers n’a de place pour exactement { $letters } lettre
       *[other]
            impossible de glisser « { $word } » dans une formule pour { $pairs } paires : aucun
            premier vers n’a de place pour exactement { $letters } lettres
    }
phrase-guest-fits-with = il trouve sa place avec { $pairs } paires
phrase-span = { $first } à { $last }
phrase-guest-fits-nowhere =
    aucun nombre de paires ne convient : essayez un mot plus court, ou un autre

phrase-list-of-pairs =
    { $count ->
        [one] cela ne fait qu’une paire
       *[other] cela fait { GROUPED($count) } paires
    }
phrase-list-length = le tour en demande de { $least } à { $most }
phrase-first-row-is-a-pair =
    « { $first } » et « { $second } » ont été lus comme la première paire : si ce sont des en-têtes,
    supprimez cette ligne
