parity-name = A peça virada
parity-lead = Uma peça é virada sem você ver, e você a encontra num relance.
parity-effect =
    Um espectador monta um quadrado de peças, claras ou escuras, como quiser. Você acrescenta
    algumas, para dificultar. Com você de costas, ele vira uma peça, e você aponta direto para ela.
parity-invite = Vire uma peça em segredo. Será que o mágico descobre?
parity-rule =
    Cada linha e cada coluna fica com um número par de peças escuras. Zero é par. Virar uma peça
    deixa ímpares uma linha e uma coluna.
parity-why =
    Virar uma peça muda em um o número de peças escuras da linha e da coluna dela. Essas duas
    fileiras ficam ímpares, e só se cruzam em uma peça.
parity-credit = A mágica é conhecida pelo CS Unplugged, de Tim Bell, Ian Witten e Mike Fellows.

parity-step-lay =
    Peça que a pessoa monte { $side } linhas de { $side } peças, com qualquer lado para cima.
parity-step-rows =
    Ponha uma peça no fim de cada linha: escura, se a linha tiver um número ímpar de escuras; se
    não, clara.
parity-step-columns =
    Faça o mesmo embaixo de cada coluna, inclusive da nova. Agora toda fileira tem um número par de
    escuras.
parity-step-turn = Não olhe enquanto ela vira uma única peça, a que quiser.
parity-step-find =
    Ache a linha e a coluna com um número ímpar de escuras. A peça está onde as duas se cruzam.
parity-figure-laid = O quadrado inicial
parity-figure-added = Com as suas peças
parity-figure-turned = Com uma virada
parity-figure-rows = Linhas de peças, com 1 para escura e 0 para clara: { $rows }
parity-about-tiles = Peças de duas faces
parity-about-folded = Dobre cada peça no tracejado e cole
parity-home = Use { $tiles } moedas: cara vale escura. Ou pinte um lado de quadrados de papel.

parity-patter-open = “Arrume como quiser. Quanto mais bagunçado, melhor.”
parity-patter-add =
    Ponha suas peças depressa, como se fosse ao acaso. Conte as escuras de duas em duas e veja se
    sobra uma.
parity-patter-harder = “Assim é fácil demais de decorar. Vou aumentar.”
parity-patter-end = “Vire só uma e deixe bem alinhada. A peça tocada fica morna… É esta.”
parity-again =
    Primeiro desvire a peça, para todas as fileiras voltarem a ser pares. Aí já pode repetir.
parity-mishap-corner =
    Se a peça do canto serve para a coluna, mas não para a linha, você contou errado. Confira cada
    fileira antes de ficar de costas.
parity-mishap-two =
    Se há duas linhas ou duas colunas ímpares, viraram mais de uma peça. Diga isso e peça que as
    desvirem.
parity-mishap-none =
    Se todas as fileiras são pares, provavelmente nada foi virado. Diga isso: a surpresa é a mesma.

parity-aim-most = A maioria consegue deixar todas as fileiras pares e achar uma peça virada.
parity-aim-some =
    Alguns conseguem explicar quais erros são localizados, quais são só notados e quais escapam.
parity-perform =
    Prenda as peças grandes no quadro com ímãs ou fita. Deixe os alunos montarem o quadrado. Faça a
    mágica duas vezes, desvirando a peça entre elas.
parity-hunt =
    As duplas recortam, dobram e colam 16 peças pequenas. Contam as escuras de cada fileira nos
    quadrados do slide.
parity-found = Cada linha e cada coluna tem um número par de peças escuras, até uma ser virada.
parity-explain =
    Completem juntos um quadrado e achem uma peça virada. Em duplas, um faz a mágica para o outro,
    partindo de 3 linhas de 3.
parity-deepen =
    Escreva 1 para escura e 0 para clara. As peças acrescentadas são bits de paridade, com que um
    computador confere o que recebe.
parity-build = As duplas viram duas, três e quatro peças e tentam enganar o mágico.
parity-further =
    Pergunte quantos bits extras bastariam para localizar um erro. As cartelas de Hamming, que pegam
    uma mentira, são a próxima aula.
parity-mistake =
    Os alunos acham que zero não é par, ou que as peças acrescentadas não podem ser viradas.
parity-support = Comece com uma só linha. Forme pares com as peças escuras e veja se sobra uma.
parity-challenge = Prove que a peça do canto sempre serve para a linha e para a coluna dela.
parity-topics = Pares e ímpares, contagem de casos e detecção de erros em dados.
parity-plenary = A mágica ainda funciona se virarem a peça que você pôs no canto?
    .answer = Sim. A última linha e a última coluna ficam ímpares, e se cruzam no canto.
parity-reason =
    { $level ->
        [extension] Explique por que duas peças viradas são sempre notadas, mas nunca localizadas.
       *[other] Como o mágico sabe qual peça foi virada?
    }
    .answer =
        { $level ->
            [extension]
                Duas peças diferem na linha ou na coluna, então ao menos duas fileiras ficam
                ímpares. Outro par de peças deixaria ímpares as mesmas fileiras.
           *[other]
                Todas as fileiras eram pares. Só a linha e a coluna da peça ficam ímpares, e se
                cruzam nela.
        }

parity-slide-hunt = O que eles têm em comum?
parity-slide-hunt-text =
    O mágico completou cada quadrado. Conte as peças escuras de cada linha e de cada coluna.
parity-slide-even = Deixe toda fileira par
parity-slide-even-text =
    Um número par forma duplas sem sobrar nada: 0, 2, 4, 6. Que peças devemos pôr?
parity-slide-find = Qual peça foi virada?
parity-slide-bits = Como o computador acha erros
parity-slide-bits-text =
    O computador envia 1 para escura e 0 para clara. Ele acrescenta um <b>bit de paridade</b> para o
    número de uns ser par. Se chegar um número ímpar de uns, algo deu errado.
parity-slide-cost = Um quadrado precisa de uma peça extra por linha, uma por coluna e uma no canto.
parity-slide-turns = Mais de uma peça
parity-slide-turns-text =
    Vire duas peças, depois três, depois quatro. O mágico percebe? Consegue achá-las?
parity-turned = Peças viradas
parity-ways = Jeitos
parity-shows = O que o mágico vê
parity-shows-one = Sempre acha
parity-shows-two = Sempre nota, nunca localiza
parity-shows-three = Sempre nota, mas { $count } parecem uma só peça
parity-shows-four = { $count } não aparecem: cantos de um retângulo
parity-slide-hamming =
    Richard Hamming achou um jeito mais econômico: 3 bits extras localizam um erro entre 7. Dá até
    para pegar uma mentira.

parity-ask-row = O número de peças escuras deve ser par. A última deve ser escura ou clara?
parity-dark = Escura
parity-light = Clara
parity-ask-complete =
    Pinte peças tracejadas para que cada linha e cada coluna tenha um número par de escuras.
parity-ask-find = Todas as fileiras eram pares, e uma peça foi virada. Circule-a.
parity-found-at = Linha { $row }, coluna { $column }
parity-ask-bit = Acrescente um bit de paridade para o número de uns ser par: { $bits }
parity-ask-cost =
    Um espectador monta { $count } linhas de { $count } peças. Quantas o mágico acrescenta?
parity-ask-hide =
    Todas as fileiras eram pares, e três peças foram viradas. Circule mais uma para virar, de modo
    que nada apareça.
parity-ask-rectangles =
    Um quadrado completo tem { $count } linhas de { $count } peças. De quantos jeitos dá para virar
    quatro sem que nada apareça?

parity-play-lay = Toque nas peças para formar qualquer desenho.
parity-play-ready = Pronto
parity-play-turn = Acrescentei algumas e não estou olhando. Vire uma peça.
parity-play-found = Você virou a da linha { $number }, coluna { $other }.
parity-play-add = Toque nas peças redondas até cada fileira ter um número par de escuras.
parity-play-odd = Fileiras ainda ímpares: { $number }
parity-play-find = Uma peça foi virada. Toque nela.
parity-play-right = Muito bem: é essa mesmo.
parity-play-wrong =
    Era a da linha { $number }, coluna { $other }, onde as fileiras ímpares se cruzam.
parity-play-dark = Linha { $number }, coluna { $other }: escura
parity-play-light = Linha { $number }, coluna { $other }: clara
