matchslide-invite = Vocês fazem todas as escolhas. Cada carta vai achar seu par?

matchslide-stack = Sua vez: arrume as cartas
matchslide-fewer-pairs = Use só cinco pares.
matchslide-stack-how = Uma de cada tipo, depois as parceiras na mesma ordem, todas para baixo:
matchslide-cut = Corte quantas vezes quiser, mas não embaralhe.
matchslide-spell = Depois soletre a frase
matchslide-split = Tire a metade de cima. Vire a outra para cima, ao lado.
matchslide-each-letter = A cada letra, escolha um monte. Passe a carta do topo para baixo.
matchslide-set-aside = Após cada palavra, ponha de lado as duas do topo. Elas combinam?
matchslide-set-aside-at-slashes = A cada /, ponha de lado as duas do topo. Elas combinam?
matchslide-hunt = Quais palavras funcionam?
matchslide-try-words = Teste outras palavras. Anote as que trazem duas parceiras ao topo.
matchslide-predict = Aposte em uma palavra comprida e faça o teste. O segredo está no próximo slide.

matchslide-mirror = Um monte é o espelho do outro
matchslide-top-is-left = O topo de cada monte fica à esquerda.
matchslide-move =
    { $moves ->
        [0] Onde está a parceira do topo do monte fechado?
       *[other]
            { $up ->
               *[yes] Letra { $moves }: um movimento no monte aberto
                [no] Letra { $moves }: um movimento no monte fechado
            }
    }
matchslide-gap =
    { $gap ->
        [0] A parceira de { $card } está no topo. Elas combinam!
        [1] A parceira de { $card } tem uma carta por cima.
       *[other] A parceira de { $card } tem { WORDS($gap, form: "feminine") } cartas por cima.
    }
matchslide-rule = Uma palavra maior também funcionaria?
matchslide-rule-answer = Múltiplo do tamanho do monte, menos 1
matchslide-remainders = Restos
matchslide-whole-rounds =
    A cada cinco movimentos, a carta A volta ao topo. Então <b>divida</b> por cinco: conte de cinco
    em cinco e veja quantos sobram. Esse é o <b>resto</b>.
matchslide-so-many-moves = Três movimentos trazem a carta <b>D</b> ao topo.
matchslide-test =
    Divida o número de letras pelo tamanho do monte. A palavra funciona se o resto for esse tamanho
    menos 1.
matchslide-remainder = Resto
matchslide-how-which = Some 1 ao número de letras. Por quais números o resultado é divisível?
matchslide-how-both = Ache o primeiro número que está nas duas tabuadas e tire 1.
matchslide-how-shortest =
    A menor palavra que funciona tem o tamanho do monte menos 1. Os montes diminuem a cada palavra.

matchslide-write = Escreva sua própria frase
matchslide-write-words =
    { $words ->
        [1] Para { WORDS($pairs) } pares, basta uma palavra. Capriche na magia!
       *[other]
            Para { WORDS($pairs) } pares, são { WORDS($words, form: "feminine") } palavras. Capriche
            na magia!
    }
matchslide-write-check = Compare as letras de cada palavra com o tamanho dos montes.
matchslide-write-test = Teste com outra dupla. Se der errado, ache a palavra culpada.
