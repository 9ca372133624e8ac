stack-name = O baralho telepático
stack-lead =
    O baralho é cortado, { $spectators } pessoas pegam uma carta cada, e você adivinha todas.
stack-effect =
    Os espectadores cortam à vontade um baralho de { $cards } cartas, e { $spectators } deles pegam
    uma carta cada. Você pede que alguns se levantem, para se concentrar melhor. Então diz todas as
    cartas.
stack-invite = Corte o baralho e pegue algumas cartas. Será que o mágico adivinha todas?
stack-rule =
    As cartas formam um círculo, e o corte só muda onde ele começa. Escreva 1 para em pé e 0 para
    sentado. No sentido horário, cada padrão aparece uma só vez.
stack-why =
    Cada uma das { $spectators } pessoas fica em pé ou sentada, o que dá { $cards } padrões. A ordem
    do baralho tem cada padrão uma vez, então o padrão revela onde ele foi cortado.
stack-credit =
    Charles Jordan inventou a mágica. Esses círculos levam o nome de Nicolaas de Bruijn, e esta
    versão segue Persi Diaconis e Ron Graham.

stack-step-order =
    Ponha as cartas na ordem indicada, com a face para baixo e a primeira no topo. Nunca embaralhe.
stack-step-cut = Deixe cortarem à vontade, passando a parte de cima para baixo.
stack-step-take =
    Peça que { $spectators } pessoas peguem a carta do topo, uma por vez, da sua esquerda para a sua
    direita. Numere-as nessa ordem, a partir de 1.
stack-step-read =
    Veja quem se levanta e ache esses números na cola. Ela dá as cartas de todos, a partir da sua
    esquerda.
stack-say-stand =
    { $kind ->
        [red] “Levante-se quem tem uma carta de copas ou de ouros.”
        [animal] “Levante-se quem tem um animal.”
       *[own] “Levante-se quem tem uma carta deste tipo: { $heading }.”
    }
stack-like = o mesmo de { $first }
stack-crib = Numere a partir da sua esquerda, na ordem em que pegaram as cartas.
stack-standing = Em pé
stack-their-cards = As cartas
stack-order = A ordem das cartas
stack-order-lead =
    Leia linha por linha. A primeira carta é a do topo, com o baralho de face para baixo.
stack-ordinary = Com um baralho comum, separe estas cartas e guarde as outras.
stack-figure-people = Uma fila de pessoas, com 1 para em pé e 0 para sentado: { $marks }
stack-figure-circle = Um círculo lido do alto, no sentido horário: { $marks }
stack-figure-graph = Quatro pontos, 00, 01, 10 e 11, ligados por oito setas.
stack-home = Recorte estas oito cartas e mantenha-as nesta ordem. Elas servem para três pessoas.

stack-patter-open =
    “Corte o baralho e passe adiante. Corte de novo. Ninguém tem como saber o que está no topo.”
stack-patter-muddle =
    “Olhe a sua carta e pense firme nela. Não, são pensamentos demais ao mesmo tempo.”
stack-patter-read =
    Deixe a cola dentro de um caderno e leia enquanto finge anotar suas impressões. Diga primeiro as
    cartas de quem está sentado, e vá mais devagar na última.
stack-again =
    Recolha as cartas da sua direita para a sua esquerda, pondo cada uma no topo do baralho, com a
    face para baixo. Ele volta a ficar em ordem.
stack-mishap-dropped =
    Se o baralho cair ou for embaralhado, não siga com ele. Passe para um reserva ou para outra
    mágica, e arrume-o depois.
stack-mishap-stander =
    Se alguém se levantar ou ficar sentado por engano, a cola dá as cartas erradas. Então pergunte
    antes: “Todos têm certeza?”. Se errar uma carta, peça que a pessoa mostre a dela e ache a linha
    da cola que tem essa carta no lugar dessa pessoa. Diga as outras por essa linha.
stack-mishap-reversed =
    Se as cartas saírem erradas sem ninguém se enganar, confira se você numerou a partir de quem
    pegou a primeira.

stack-aim-most =
    A maioria consegue listar os padrões de três e adivinhar cartas com um círculo de oito.
stack-aim-some = Alguns conseguem montar um círculo assim e explicar que tamanho ele pode ter.
stack-perform =
    Ordene o baralho antes da aula. Faça a mágica para { $spectators } alunos lado a lado, com a
    cola dentro de um livro.
stack-hunt =
    Cada dupla recorta oito cartas e as separa em dois tipos. Listam os padrões que três pessoas
    podem formar e veem o que um corte faz com um círculo de cartas.
stack-found = Há oito padrões, e cortar nunca muda a ordem no círculo.
stack-explain =
    Leia cada sequência de três do círculo e marque-a na lista. Depois volte de um padrão à posição
    dele.
stack-deepen = Conte os padrões para duas, três, quatro e cinco pessoas.
stack-build =
    As duplas montam seu círculo de oito, escrevem a cola e fazem a mágica para três colegas.
stack-further = Os mais velhos veem o círculo como um passeio por todas as setas de um grafo.
stack-mistake =
    Os alunos esquecem os padrões que continuam depois da última carta, ou leem o círculo ao
    contrário.
stack-support = Comece com quatro cartas e duas pessoas: 0, 0, 1, 1.
stack-challenge = Monte um círculo de dezesseis para quatro pessoas.
stack-topics = Listagem de casos, potências de 2, padrões binários e grafos.
stack-plenary = Três pessoas, em pé ou sentadas, revelariam as cartas de um baralho de nove?
    .answer = Não. Só há oito padrões, então duas posições do baralho teriam o mesmo.
stack-reason = Por que cada padrão só pode aparecer uma vez no círculo?
    .answer =
        Um padrão repetido serviria para duas posições, e o mágico não saberia que cartas foram
        pegas.

stack-slide-hunt = Em pé ou sentado
stack-slide-hunt-list =
    Escreva 1 para em pé e 0 para sentado. Liste todos os padrões que três pessoas podem formar.
stack-slide-hunt-cut =
    Ponha as oito cartas em círculo. Recolha em ordem, corte e ponha de novo. O que mudou?
stack-slide-window = Leia o círculo
stack-slide-window-text =
    Comece onde quiser e leia três marcas no sentido horário. Algum padrão se repete?
stack-slide-patterns = Mais pessoas, mais cartas
stack-slide-patterns-text = Cada pessoa a mais dobra o número de padrões.
stack-people = Pessoas
stack-patterns = Padrões
stack-slide-circle = Monte um círculo de oito
stack-slide-circle-text =
    Comece com 0, 0, 0. Ponha um 1 se, com ele, as três últimas marcas formarem um padrão novo; se
    não, um 0. Pare em oito marcas.
stack-slide-graph = Um passeio no grafo
stack-slide-graph-text =
    Cada padrão é uma seta das duas primeiras marcas para as duas últimas. Um passeio que usa cada
    seta uma vez dá um círculo.

stack-ask-read =
    Comece na posição { $place } e leia três marcas no sentido horário. Qual é o padrão?
stack-ask-locate = Três pessoas formam o padrão { $marks }. Em que posição ele começa?
stack-ask-patterns = Quantos padrões { $count } pessoas podem formar, em pé ou sentadas?
stack-ask-people = Quantas pessoas são necessárias para um baralho de { $count } cartas?
stack-ask-finish = Complete as lacunas para que cada padrão de três apareça uma vez no círculo.
stack-ask-follow = No grafo, quais são as duas setas que podem vir logo depois de { $marks }?

stack-play-cut = Corte o baralho quantas vezes quiser.
stack-play-cut-button = Cortar
stack-play-cuts = Cortes: { $number }
stack-play-take = Pegar as cartas
stack-play-stand = Toque nas cartas de quem se levanta.
stack-play-ready = Leia nossa mente
stack-play-named = Por quem está em pé, eu digo: { $number }.
stack-play-slip = Alguém se levantou ou ficou sentado por engano. Vocês tinham: { $number }.
stack-play-practise = Em pé: { $number }. Use a cola. Que carta está com a pessoa { $other }?
stack-play-right = Muito bem. Na mão: { $number }.
stack-play-wrong = Não é essa. Na mão: { $number }.

stack-needs-kinds = esta mágica precisa de dois tipos de carta, como animais e frutas
stack-two-columns = informe uma lista com duas colunas, uma para cada tipo
stack-two-folders = ponha as figuras em duas subpastas, uma para cada tipo
stack-wrong-shape = há { $first } de um tipo e { $second } do outro
stack-shapes = use 4 de cada tipo para 3 espectadores, 8 para 4, ou 16 para 5
