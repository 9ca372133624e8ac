play-heading = Zagraj tutaj
play-read-on = Zobacz, jak to działa

play-undo = Cofnij
play-restart = Od nowa

play-again = Zagraj jeszcze raz
play-practise = Chcę być magikiem
