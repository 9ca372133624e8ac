handout-effect = O efeito
handout-perform = Como fazer a mágica
handout-why = Por que funciona
handout-try = Desafios
handout-wrong = Se der errado
handout-credit = De onde vem
handout-answers = Respostas
