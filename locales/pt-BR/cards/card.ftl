card-back = O verso de uma cartela
