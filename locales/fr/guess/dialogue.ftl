dialogue-welcome = { think-of }. Gardez le secret.
dialogue-may-lie = Vous pouvez mentir une fois.
dialogue-card = Carte { $number } sur { $cards }
dialogue-question = Votre { noun } est-{ noun.it } ici ? (oui ou non)
dialogue-question-colours = Votre { noun } est-{ noun.it } ici ? Tapez { $colours } ou non :

dialogue-yes-words = oui,o
dialogue-no-words = non,n,aucun,aucune

dialogue-not-understood = Pardon, je n’ai pas compris.
dialogue-lie = Vous avez menti pour la carte { $number }.
dialogue-truth = Vous avez dit la vérité.
dialogue-found = Vous pensez { article.to }{ $entry }.
dialogue-found-birthday =
    { $day ->
        [1] Vous pensez au { $day }er { $entry }.
       *[other] Vous pensez au { $day } { $entry }.
    }
dialogue-no-number =
    Ces réponses ne correspondent à aucun{ noun.e } { noun } de 1 à { $max }. Une erreur s’y
    est-elle glissée ?
dialogue-no-entry =
    Ces réponses ne correspondent à aucun{ noun.e } { noun }. Une erreur s’y est-elle glissée ?
