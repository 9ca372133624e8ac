force-name = O total da sorte
force-lead = A pessoa escolhe números à vontade, e o total é o que você previu.
force-effect =
    Você põe na mesa uma previsão dobrada. Um espectador circula { $side } números de uma grade,
    sempre à vontade, e faz a soma. O total é { $total }, igual à sua previsão.
force-invite = Escolha os números que quiser. O total já foi previsto.
force-rule =
    Cada número da grade é um número oculto da linha mais um número oculto da coluna. Circula-se um
    número de cada linha e de cada coluna.
force-why =
    A grade é uma tabela de adição com os cabeçalhos apagados. Os círculos usam cada linha e cada
    coluna uma vez, então sempre dão a soma dos cabeçalhos ocultos.
force-credit =
    Walter Gibson publicou a ideia em 1938, e Maurice Kraitchik, em 1942. Martin Gardner a
    popularizou em 1957.

force-step-predict =
    Escreva { $total } em um papel, ou use a previsão impressa. Dobre e deixe à vista.
force-step-ring =
    Peça que a pessoa circule um número qualquer e risque os outros da mesma linha e da mesma
    coluna.
force-step-repeat =
    Ela repete com qualquer número não circulado nem riscado, até ter { $side } círculos.
force-step-add = Ela soma os números circulados e depois abre a previsão.
force-on-card =
    Circule um número. Risque o resto da linha e da coluna dele. Repita até não sobrar nenhum e some
    os circulados.
force-foretold = Seus números vão somar
force-about = Grades de números
force-figure-rows = Uma grade com estas linhas: { $rows }
force-secret = <b>O segredo.</b> O total é sempre { $total }: escreva-o antes de começar.
force-home = Copie esta grade a cada apresentação, ou use fichas em vez de círculos.

force-patter-open = “Antes de conhecer você, escrevi uma coisa. Não vou mais tocar nela.”
force-patter-choose =
    “Circule um número. Tem certeza? Pode mudar de ideia. Então a linha e a coluna dele somem para
    sempre.”
force-patter-last =
    Só sobra um número para o último círculo. Diga que foi o destino que o deixou. Peça a outra
    pessoa que confira a soma.
force-patter-room =
    Para uma sala inteira, dê uma grade diferente a cada convidado. Peça que todos digam o total
    juntos.
force-patter-end =
    “Uma única escolha diferente, e seriam outros números. Qual é o seu total? Leia a minha
    previsão.”
force-again =
    Não repita com o mesmo total, e recolha a grade no fim. Uma segunda tentativa entrega o segredo.
force-mishap-sum = Se o total der errado, refaçam a soma juntos antes de abrir a previsão.
force-mishap-line =
    Se há dois círculos na mesma linha ou coluna, um deles está em um número que devia ter sido
    riscado. Peça que refaça essa escolha.

force-aim-most = A maioria consegue achar a tabela de adição oculta e usá-la para prever o total.
force-aim-some = Alguns conseguem criar uma grade para qualquer total e provar que funciona.
force-perform =
    Escreva { $total } em um papel e dobre. Mostre a grade do slide e deixe um aluno diferente
    escolher cada número.
force-hunt =
    Cada dupla tem uma grade diferente. Circulam a lápis de vários jeitos e depois comparam uma
    linha com outra.
force-found =
    O total é sempre { $total }, e a diferença entre duas linhas é a mesma em todas as colunas.
force-explain =
    Preencham juntos uma tabela de adição e apaguem os cabeçalhos. Ligue cada círculo aos seus dois
    cabeçalhos.
force-deepen =
    Recupere os cabeçalhos de uma grade e ache um número que falta pela diferença entre duas linhas.
force-build =
    Os alunos criam uma grade para um total próprio, como a idade de um parente, e testam com um
    colega.
force-further =
    Conte os jeitos de circular. Os mais velhos provam a mágica com letras nos cabeçalhos.
force-mistake =
    Os alunos pegam dois números da mesma linha, ou acham que alguns testes provam que sempre
    funciona.
force-support = Use uma grade de 3 linhas com números pequenos e deixe os cabeçalhos à vista.
force-challenge =
    Mostre que qualquer bloco de 4 por 4 datas de um calendário funciona. Qual é o total?
force-topics = Adição e subtração, ordem das parcelas e demonstração com letras.
force-plenary = Você soma 1 a cada número da linha de cima. O que acontece com o total?
    .answer = Aumenta 1, porque há exatamente um círculo nessa linha.
force-reason =
    { $level ->
        [extension]
            Uma grade tem cabeçalhos de linha <i>a</i>, <i>b</i>, <i>c</i> e de coluna <i>x</i>,
            <i>y</i>, <i>z</i>. Prove que todo jeito de circular dá o mesmo total.
       *[other] Por que o total é o mesmo, sejam quais forem os números circulados?
    }
    .answer =
        { $level ->
            [extension]
                Cada círculo é uma letra de linha mais uma de coluna, e cada letra é usada uma vez.
                Em qualquer ordem, a soma é <i>a</i> + <i>b</i> + <i>c</i> + <i>x</i> + <i>y</i> +
                <i>z</i>.
           *[other]
                Há um círculo em cada linha e em cada coluna, então cada cabeçalho oculto é somado
                uma única vez.
        }

force-slide-hunt = Tente vencer a grade
force-slide-hunt-text =
    Tente três vezes. Depois compare duas linhas, coluna por coluna. O que você nota?
force-slide-table = Uma tabela oculta
force-slide-table-text = Some o cabeçalho de cada linha ao de cada coluna.
force-slide-total = Cada cabeçalho, uma vez
force-slide-total-text = Quais cabeçalhos formam cada número circulado?
force-slide-gaps = Ache o que está oculto
force-slide-gaps-text = A diferença entre duas linhas é igual em cada coluna. Que número falta?
force-slide-headings =
    Para achar cabeçalhos, dê 0 à linha de cima. Os números dela viram os cabeçalhos das colunas.
force-slide-make = Crie a sua
force-slide-make-text =
    Escolha seis números que somem o seu total. Use-os como cabeçalhos, preencha a tabela e copie
    sem eles.
force-slide-ways = De quantos jeitos?
force-slide-ways-text = Com 3 linhas, há 3 opções na de cima. Sobram 2 na seguinte e 1 na última.
force-slide-letters = Com letras

force-ask-ring = Circule um número em cada linha, sem repetir coluna. Qual é o total?
force-ask-fill = Preencha a tabela de adição.
force-ask-total =
    Os cabeçalhos das linhas são { $rows }. Os das colunas são { $columns }. Que total a grade vai
    dar?
force-ask-missing = Esta grade sempre dá o mesmo total. Que número falta?
force-ask-headings = Ache os cabeçalhos ocultos.
force-ask-make = Crie uma tabela que sempre dê { $target }.
force-any-headings = Quaisquer seis cabeçalhos que somem { $target }, com a tabela preenchida.
force-ask-ways =
    De quantos jeitos dá para circular os números de uma grade de { $count } linhas e { $count }
    colunas?

force-play-ring = Minha previsão está lacrada. Toque em um dos números que restam.
force-play-open = Abrir a previsão
force-play-add = Some seus números.
force-play-foretold = Minha previsão: { $number }.
force-play-practise = Esta é uma nova grade. Que total você prevê?
force-play-hint = Some um número de cada linha e de cada coluna.
force-play-right = Muito bem: dá sempre { $number }.
force-play-wrong = Dá sempre { $number }.

force-too-small = uma grade de { $side } linhas não pode dar { $total }: o menor total é { $least }
force-too-few = não há grades diferentes com total { $total } suficientes para { $count } jogos
force-larger-total = escolha um total maior ou menos jogos
