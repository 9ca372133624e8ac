giveaway-secret = <b>O segredo.</b> Não mostre este lado.
giveaway-fold = Dobre no tracejado, com este lado para dentro
giveaway-prediction = Minha previsão
giveaway-heading = O brinde
giveaway-when =
    Se tiver cartões de brinde, entregue-os dobrados, ao sair, nunca antes da última mágica. Eles
    ensinam outra mágica, a menos que você tenha mudado isso, então a sua continua em segredo.
