value-trick-piles = Sua carta, no seu número
    .about = Você faz montes, e a carta pensada vai parar na posição escolhida.
