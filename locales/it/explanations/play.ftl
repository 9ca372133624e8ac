play-heading = Gioca qui
play-read-on = Scopri come funziona

play-undo = Indietro
play-restart = Ricomincia

play-again = Gioca ancora
play-practise = Faccio io il mago
