play-heading = Jouer ici
play-read-on = Découvrir le secret du tour

play-undo = Revenir
play-restart = Recommencer

play-again = Rejouer
play-practise = À moi de deviner
