handout-effect = L’effet
handout-perform = Comment faire le tour
handout-why = Pourquoi ça marche
handout-try = À toi de chercher
handout-wrong = Si le tour rate
handout-credit = D’où vient ce tour
handout-answers = Réponses
