play-heading = Jogue aqui
play-read-on = Descubra como funciona

play-undo = Voltar
play-restart = Recomeçar

play-again = Jogar de novo
play-practise = Quero fazer a mágica
