value-trick-parity = A peça virada
    .about = A pessoa vira uma peça de um quadrado sem você ver. Você a encontra.
