slide-pause = Avez-vous percé le mystère ?
slide-worksheet = Votre fiche d’exercices
slide-share-methods = Chacun a ses questions : parlez des méthodes, pas des résultats.
slide-plenary = Avant de partir
slide-together = Essayons ensemble
slide-your-turn = À vous : complétez le tableau

slide-controls = Diapositives
slide-previous = Retour
slide-next = Suite
slide-full-screen = Plein écran
slide-place = { $number } sur { $count }
