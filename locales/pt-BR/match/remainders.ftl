remainders-rule =
    { $level ->
        [starter]
            Uma palavra <b>funciona</b> se tem uma letra a menos que o número de cartas do monte.
            Também vale somar um monte inteiro de letras. Para montes de sete: 6, 13 ou 20 letras.
       *[other]
            Uma palavra <b>funciona</b> se o seu número de letras é o antecessor de um múltiplo do
            número de cartas de cada monte.
    }
remainders-piles-shrink =
    Com cinco pares, os montes começam com cinco cartas cada e perdem uma depois de cada palavra.

remainders-moves =
    Este monte tem o A no topo. Você passa a carta do topo para baixo <b>{ $moves }</b> vezes. Qual
    carta fica no topo?
remainders-count = Quantas letras tem <b>{ $word }</b>?
remainders-divide =
    { $level ->
        [starter] Forme grupos de <b>{ $pile }</b>. Quantas sobram?
       *[other] Qual é o resto da divisão desse número por <b>{ $pile }</b>?
    }
remainders-counts =
    Escreva os três menores números de letras que funcionam com montes de <b>{ $pile }</b>.
remainders-counts-above =
    Escreva os três primeiros números de letras acima de <b>{ $above }</b> que funcionam com montes
    de <b>{ $pile }</b>.
remainders-which-words = Circule as palavras que funcionam com montes de <b>{ $pile }</b>:
remainders-which-piles =
    Uma linha tem <b>{ $letters }</b> letras. Liste todos os tamanhos de monte, a partir de dois,
    com os quais ela funciona.
remainders-both =
    Qual é o menor número de letras que funciona com montes de <b>{ $first }</b> e também com montes
    de <b>{ $second }</b>?
remainders-shortest = Quantas letras, no mínimo, tem uma frase inteira para <b>{ $pairs }</b> pares?
remainders-missing =
    Esta frase é para <b>{ $pairs }</b> pares. Complete com uma palavra que funcione:
remainders-write =
    Escreva uma frase sua para { WORDS($pairs) } pares. Ela precisa de
    { WORDS($words, form: "feminine") } palavras. Anote o número de letras embaixo de cada uma.
remainders-reason =
    { $level ->
        [starter] Há duas cartas em cada monte. O que você percebe nos números que funcionam?
       *[core]
            Uma palavra funciona com montes de seis. Explique por que ela ainda funciona com seis
            letras a mais.
        [extension]
            Explique por que não importa como as letras de uma palavra são repartidas entre os dois
            montes.
    }
    .answer =
        { $level ->
            [starter] São os números ímpares.
           *[core]
                Cada movimento diminui em um a distância até a parceira, em uma roda de seis. Mais
                seis movimentos dão uma volta e terminam no mesmo lugar.
            [extension]
                Os montes são espelhados, então um movimento em qualquer um deles deixa a parceira
                do topo do monte fechado um lugar mais perto do topo. Só conta o total de
                movimentos.
        }

remainders-division = { $count } ÷ { $pile } dá { $whole }, resto { $left }.
remainders-one-less = Cada um é o antecessor de um múltiplo de { $pile }.
remainders-factors = São os divisores de { $next }.
remainders-common-multiple = É o antecessor de { $next }, o mínimo múltiplo comum.
remainders-missing-answer =
    Qualquer palavra de um desses tamanhos, pois nessa etapa os montes têm { $pile } cartas. A
    nossa era { $word }.
remainders-write-answer =
    Um exemplo: “{ $phrase }” As palavras podem ter, pela ordem, estes números de letras:
