play-heading = Juega aquí
play-read-on = Descubre cómo funciona

play-undo = Atrás
play-restart = Reiniciar

play-again = Jugar otra vez
play-practise = Quiero hacer yo la magia
