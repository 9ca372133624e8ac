piles-name = Sua carta, no seu número
piles-lead = Uma carta apenas pensada vai parar na posição que o espectador disser.
piles-effect =
    Um espectador pensa em uma de { $cards } cartas e diz um número de 1 a { $cards }. Você
    distribui as cartas em montes { $deals } vezes, e ele só aponta um monte. Depois ele conta até o
    número e encontra a carta.
piles-invite = Pense em uma carta e escolha onde ela vai parar.
piles-rule =
    São { $cards } cartas, { $piles } montes e { $deals } rodadas. Cada monte posto acima do
    indicado faz a carta descer: 1 posição na primeira rodada e, em cada uma das seguintes,
    { $piles } vezes o da anterior.
piles-why =
    Cada rodada reparte as cartas ainda possíveis, então sobram cada vez menos, até restar uma. Cada
    recolhida dá um algarismo, na base { $piles }, do número de cartas acima dela.
piles-credit = Joseph Gergonne desenvolveu em 1813 esta versão de uma mágica bem mais antiga.

piles-step-ask = Deixe a pessoa olhar as cartas e pensar em uma. Peça um número de 1 a { $cards }.
piles-step-work =
    Tire 1 do número. Divida por { $piles }, depois divida o quociente por { $piles }, e siga até
    ter { $deals } restos. Eles são as suas recolhidas, em ordem.
piles-step-deal =
    Segure as cartas com a face para baixo. Distribua com a face para cima, da esquerda para a
    direita, em { $piles } montes. Pergunte em qual está a carta.
piles-step-turn = Vire cada monte para baixo, em bloco.
piles-step-gather =
    Empilhe os montes com a face para baixo. A primeira recolhida diz quantos vão <b>acima</b> do
    indicado.
piles-step-repeat =
    Distribua e empilhe de novo para cada uma das outras recolhidas. Depois conte do topo até o
    número da pessoa e vire essa carta.
piles-example = Para a posição { $place }, tire 1 e fica { $less }. As recolhidas são { $gathers }.
piles-figure-deal = Distribua com a face para cima, nesta ordem.
piles-figure-turn = Vire cada monte como quem vira uma página.
piles-figure-gather = De lado: quantos montes ficam acima do indicado, que está sombreado.
piles-crib =
    Distribua com a face para cima. Vire os montes. A cada rodada, ponha este número deles
    <b>acima</b> do indicado.
piles-place = Posição
piles-gathers = Recolhidas
piles-home = Use { $cards } cartas diferentes quaisquer, ou numere papeizinhos.

piles-patter-open = “Pense em uma destas. Não toque nela nem me conte. Agora diga um número.”
piles-patter-glance = Olhe a cola enquanto a pessoa escolhe, ou calcule as recolhidas ao distribuir.
piles-patter-deal = “Procure a sua carta, sem dar bandeira. Só aponte o monte.”
piles-patter-gather =
    Recolha os montes enquanto fala, como se a ordem não importasse. Antes do fim, entregue o
    baralho.
piles-patter-end = “Você escolheu a carta e escolheu o número. Diga a carta e conte.”
piles-again =
    Dá para repetir uma vez, pois outro número dá outras recolhidas. As cartas não precisam de
    ordem: deixe embaralhar.
piles-mishap-face-up =
    Se a carta está na posição certa, mas contando de baixo, você empilhou os montes com a face para
    cima.
piles-mishap-lost =
    Se a pessoa não viu a carta, espalhe cada monte sem mudar a ordem e pergunte de novo.
piles-mishap-misdeal =
    Se os montes ficaram desiguais, você distribuiu errado. Junte de qualquer jeito e recomece da
    primeira recolhida.

piles-aim-most = A maioria consegue calcular, pelas recolhidas, onde a carta vai parar.
piles-aim-some = Alguns conseguem levar a carta a qualquer posição e explicar com a base { $piles }.
piles-perform =
    Deixe a turma combinar uma carta sem você ver, e peça um número a um aluno. Faça a mágica com a
    cola ao lado.
piles-hunt =
    As duplas recortam um jogo e aprendem a distribuir com os slides. Seguem uma carta que os dois
    conhecem e anotam onde ela para com cada jeito de empilhar.
piles-found = A posição final só depende das recolhidas, e a última é a que mais pesa.
piles-explain =
    Mostre que cada rodada deixa menos cartas possíveis. Depois monte a posição a partir das
    recolhidas.
piles-deepen =
    Parta de uma posição e volte, dividindo. Se a turma conhece as cartelas de base 3, pergunte onde
    já viu algarismos assim.
piles-build = As duplas planejam uma mágica de outro tamanho e testam com parte das cartas.
piles-further = Pergunte por que a posição inicial da carta não faz diferença.
piles-mistake =
    Os alunos esquecem que a carta do topo está na posição 1, sem nenhuma acima. Também empilham os
    montes com a face para cima.
piles-support = Comece com 9 cartas, 3 montes e 2 rodadas, e marque o verso da carta escolhida.
piles-challenge =
    Use 12 cartas. Faça 3 montes e depois 4. Quanto vale agora cada monte acima do indicado?
piles-topics = Divisão com resto, potências e valor posicional em outras bases.
piles-plenary = Que recolhidas levam a carta para o fundo do baralho, e por quê?
    .answer =
        Pôr sempre todos os outros montes acima do indicado. Assim cada algarismo é o maior
        possível.
piles-reason =
    { $level ->
        [starter] Por que o mágico precisa de mais de uma rodada para achar a carta?
       *[other] Explique por que { $deals } rodadas bastam para achar uma carta entre { $cards }.
    }
    .answer =
        Após uma rodada, há { $each } cartas possíveis. Cada rodada divide esse número por
        { $piles }, então { $deals } rodadas deixam uma só.

piles-slide-handling = Como distribuir
piles-slide-hunt = Siga uma carta
piles-slide-hunt-top =
    Escolham uma carta. Distribuam { $deals } vezes, sempre com o monte dela no topo. Onde ela vai
    parar?
piles-slide-hunt-change =
    Agora ponham um monte acima dele em só uma rodada. Testem cada rodada. Quanto a carta anda?
piles-slide-narrow = Cada vez menos
piles-slide-narrow-text =
    Cada rodada reparte as cartas possíveis em { $piles } montes. Quantas sobram a cada vez?
piles-slide-worth = Quanto vale uma recolhida
piles-slide-worth-text =
    Multiplique os montes de cima pelo valor de cada um. Some tudo, e mais 1 pela própria carta.
piles-row-deal = Rodada
piles-row-worth = Cada monte vale
piles-row-above = Montes acima
piles-slide-any = A posição que você quiser
piles-slide-base =
    De trás para a frente, as recolhidas são os algarismos de { $less } na base { $piles }.
piles-slide-sizes = Outros tamanhos
piles-slide-sizes-text = Cada rodada a mais multiplica o número de cartas pelo de montes.

piles-ask-place =
    Nas rodadas, em ordem, você põe este número de montes acima do indicado: { $gathers }. Em que
    posição a carta vai parar?
piles-ask-gathers =
    A carta deve parar na posição { $place }. Quantos montes vão acima do indicado em cada rodada?
piles-ask-narrow =
    Você distribui { $count } cartas em { $across } montes iguais, e a pessoa aponta um. Quantas
    cartas podem ser a dela?
piles-ask-base = Escreva { $number } na base { $piles }.
piles-ask-size = Quantas cartas dá para usar com { $across } montes e { $times } rodadas?
piles-ask-deals =
    Com { $across } montes, quantas rodadas são necessárias para achar uma carta entre { $count }?

piles-play-think = Pense em uma carta. Depois escolha a posição.
piles-play-point = Rodada { $number }: em que monte está a sua carta?
piles-play-pile = Monte { $number }
piles-play-found = Esta é a carta da posição { $number }: { $other }.
piles-play-gather =
    A pessoa quer a posição { $number } e aponta o monte marcado. Quantos montes vão acima dele?
piles-play-deal = Rodada { $number } de { $other }
piles-play-right = Muito bem: a carta está na posição { $number }.
piles-play-wrong = A carta está na posição { $number }. As recolhidas certas: { $other }.

piles-too-many =
    { $piles } montes e { $deals } rodadas exigem { $cards } cartas, e o máximo é { $most }
piles-wrong-length =
    { $count ->
        [1] a lista tem { $count } item, que não dá para distribuir assim
       *[other] a lista tem { $count } itens, que não dá para distribuir assim
    }
piles-lengths = estes tamanhos funcionam: { $lengths }
