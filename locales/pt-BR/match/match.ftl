### The face-down pile is the monte fechado, and the face-up pile the monte aberto.

match-trick-name = As últimas cartas combinam
match-lead = Seu amigo faz todas as escolhas, e mesmo assim cada carta encontra seu par.

match-effect = O efeito
match-two-piles =
    Há dois montes de { WORDS($pairs, form: "feminine") } cartas. Seu amigo soletra uma frase
    mágica, mexendo no monte que quiser a cada letra, e as cartas são postas de lado, de duas em
    duas. As duas últimas combinam. Então você vira as outras, e <i>todos</i> os pares combinam. A
    frase é:

match-cards = As cartas
match-back = uma carta com a face para baixo
match-mates =
    Você precisa de duas de cada, todas com o mesmo verso. Duas cartas que combinam são chamadas de
    <b>parceiras</b>.

match-perform = Como fazer a mágica
match-pictures = Nas figuras, a carta do topo fica à esquerda, e você vê todas as faces.
match-save-room = Para poupar espaço, elas usam só { WORDS($pairs) } pares e a frase { $phrase }.
match-stack =
    <b>Arrume as cartas</b> em segredo, com a face para baixo: uma de cada tipo e, depois, as
    parceiras na mesma ordem:
match-cut =
    <b>Deixe seu amigo cortar</b> quantas vezes quiser, mas sem embaralhar. Um corte pode dar isto:
match-split =
    <b>Divida o maço.</b> Tire a metade de cima sem mudar a ordem e deixe-a com a face para baixo
    (monte fechado). Ao lado, vire a outra metade para cima (monte aberto):
match-spell-word = <b>Soletre a primeira palavra.</b>
match-spell-line = <b>Soletre a primeira palavra ou linha.</b>
match-each-letter =
    A cada letra, seu amigo escolhe um dos montes e passa a carta do topo para baixo dele.
match-suppose =
    { $up ->
        [0] Suponha que, em “<bdi>{ $step }</bdi>”, ele escolha o monte fechado para uma letra:
       *[other]
            { $down ->
                [1]
                    Suponha que, em “<bdi>{ $step }</bdi>”, ele escolha o monte fechado para uma
                    letra e o aberto para { WORDS($up, form: "feminine") }:
               *[other]
                    Suponha que, em “<bdi>{ $step }</bdi>”, ele escolha o monte fechado para
                    { WORDS($down, form: "feminine") } letras e o aberto para
                    { WORDS($up, form: "feminine") }:
            }
    }
match-set-aside =
    <b>Ponha de lado as duas cartas do topo</b>, juntas, sem mostrar a que está fechada:
match-finish =
    { $pairs ->
        [2]
            <b>Sobra uma carta</b> em cada monte. Vire a que está fechada: elas combinam. Deixe a
            ficha cair e então mostre o outro par.
       *[other]
            <b>Continue</b> assim até sobrar uma carta em cada monte. Vire a que está fechada: elas
            combinam. Deixe a ficha cair e então mostre todos os outros pares.
    }
match-row-down = Monte fechado
match-row-up = Monte aberto
match-row-aside = De lado

match-why = Por que funciona
match-ring =
    <b>Cortar não muda nada que importe.</b> Imagine as cartas do maço em uma roda. Cada uma fica de
    frente para a parceira, e um corte só gira a roda. Por isso as duas metades têm sempre os mesmos
    tipos na mesma ordem.
match-mirror =
    <b>Virar um monte inverte a ordem dele.</b> Agora um monte é o espelho do outro: a carta do topo
    de um é parceira da última carta do outro.
match-cards-above =
    { $gap ->
        [1]
            Com { WORDS($pairs, form: "feminine") } cartas no monte, essa parceira tem uma carta por
            cima.
       *[other]
            Com { WORDS($pairs, form: "feminine") } cartas no monte, essa parceira tem
            { WORDS($gap, form: "feminine") } cartas por cima.
    }
match-no-choice =
    <b>A escolha não muda nada.</b> Fique de olho na parceira da carta do topo do monte fechado.
    Passe uma carta no monte aberto, e essa parceira sobe um lugar. Passe uma no monte fechado, e o
    topo ganha outra carta, cuja parceira está um lugar acima da anterior. De um jeito ou de outro,
    a distância diminui em um.
match-gap-gone =
    { $gap ->
        [1] Depois de um movimento ela some, e as duas cartas do topo são parceiras.
       *[other]
            Depois de { WORDS($gap) } movimentos ela some, e as duas cartas do topo são parceiras.
    }
match-rule =
    Tire as duas, e o que sobra continua espelhado, com uma carta a menos. Assim, montes de <i>N</i>
    cartas pedem <i>N</i> − 1 letras. Outros <i>N</i> movimentos dão mais uma volta na roda, então
    2<i>N</i> − 1 ou 3<i>N</i> − 1 letras também servem:
match-pile-size = Cartas em cada monte
match-letters-that-work = Quantas letras servem
match-our-phrase = Nossa frase

match-write = Escreva sua própria frase
match-try-eleven = Para quais tamanhos de monte serve uma palavra de onze letras?
    .answer =
        { $piles }. Some um ao número de letras: 11 + 1 = 12. Serve qualquer monte cujo tamanho seja
        divisor de 12.
match-try-mend =
    Alguém tenta “{ $phrase }” com { WORDS($pairs) } pares. Qual palavra estraga a mágica? Conserte
    a frase.
    .answer =
        { $word } tem { $letters } letras, mas montes de { $pile } pedem { $counts } e assim por
        diante. Serve qualquer palavra com um desses tamanhos.
match-try-own =
    Escreva uma frase sua para cinco pares. Use a tabela para escolher o tamanho de cada uma das
    quatro palavras e depois teste com as cartas.
    .answer = Há muitas. Aqui vão duas: { $phrases }
match-try-whole-deck =
    Um baralho inteiro tem 26 pares. Qual é o menor número de letras que a primeira etapa pode ter?
    E a frase toda?
    .answer =
        25 na primeira etapa, que por isso deve ser uma linha de várias palavras. Ao todo, 25 + 24 +
        … + 1 = 325.

match-credit-heading = De onde vem
match-credit =
    Howard Adams inventou esta mágica e a publicou em <i>OICUFESP</i>, em 1984. Martin Gardner a
    descreveu na revista <i>GAMES</i> em fevereiro de 2010 e desafiou os leitores a achar uma frase
    para mais cartas, ou até para o baralho inteiro.
match-answers = Respostas
