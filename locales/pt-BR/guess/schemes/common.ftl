common-example =
    { $key-count ->
        [0] Por exemplo, { entry.the } está { $where }.
        [1] Por exemplo, { entry.the } está { $where }.
       *[other] Por exemplo, { entry.the } está { $where }: <b>{ $sum }</b>.
    }
common-old-trick =
    Tabelas de números para adivinhar a idade ou o número secreto de alguém são uma antiga
    brincadeira de salão, sem inventor conhecido.
common-menu-apart = O menu não conta.

common-to-base = Da base 10 para a base { $base }
common-divide = Divida por { $base } várias vezes, até chegar a zero, e guarde os restos:
common-read-up = Leia os restos de baixo para cima, e você tem { $numeral }.
common-back-again = E o caminho de volta
common-multiply-out = Multiplique cada algarismo pelo valor da sua posição e some:

common-take-cards =
    { $cards ->
        [1] Pegue uma cartela. Escreva a chave no canto superior esquerdo: { $keys }.
       *[other]
            Pegue { cards }. Escreva uma chave no canto superior esquerdo de cada uma: { $keys }.
    }
common-write-number = Escreva o número na cartela de cada chave que usou. Deve ficar assim:

common-one-more-card =
    Se você fizesse mais uma cartela, qual seria a chave dela? Até que número daria para adivinhar?
    .answer =
        A chave seria { $key }. Com todas as cartelas completas, daria para chegar a { $reach }.
