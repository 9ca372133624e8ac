stacking-title = { $title }: ordem das cartas
stacking-lead = Como arrumar { WORDS($pairs) } pares de cartas de um baralho comum.
stacking-mates =
    Duas cartas são <b>parceiras</b> se têm o mesmo valor e a mesma cor. Espadas faz par com paus, e
    copas, com ouros. Leia cada fileira da esquerda para a direita: a primeira carta é a do topo do
    maço, com a face para baixo.
stacking-top = A metade de cima
stacking-bottom = A metade de baixo: as parceiras, na mesma ordem
stacking-any-cards =
    Outras cartas também servem, desde que as duas metades sigam a mesma ordem. Corte o maço quantas
    vezes quiser, mas nunca embaralhe. Sua frase é:
stacking-whole-deck = O baralho inteiro
stacking-jokers =
    Tire os curingas. Ponha cada naipe em ordem, do ás ao rei, alternando as cores. Isso dá 26 pares
    e pede uma frase de 25 etapas.
stacking-rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
