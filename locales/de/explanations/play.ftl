play-heading = Hier spielen
play-read-on = So funktioniert der Trick

play-undo = Zurück
play-restart = Von vorn

play-again = Noch einmal
play-practise = Ich will selbst zaubern
