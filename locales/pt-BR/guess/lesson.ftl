lesson-lead =
    { $level ->
        [starter] Aula com { $deck }, de 1 a { $max }, para turmas do 2º ao 4º ano.
       *[core] Aula com { $deck }, de 1 a { $max }, para turmas do 5º ao 8º ano.
        [extension] Aula com { $deck }, de 1 a { $max }, para o 9º ano e o Ensino Médio.
        [mixed] Aula com { $deck }, de 1 a { $max }, para uma turma com vários níveis.
    }

lesson-day-first = Faça primeiro o dia, depois o mês.
lesson-stands-for = Cada { noun } representa um número:

lesson-aim-most =
    { $level ->
        [starter] A maioria consegue achar as cartelas de um número decompondo-o em chaves.
       *[core] A maioria consegue decompor qualquer número em chaves e fazer as próprias cartelas.
        [extension]
            A maioria consegue explicar por que cada segredo tem seu próprio padrão de respostas.
    }
lesson-aim-some =
    { $level ->
        [starter] Alguns conseguem descrever o padrão de uma cartela e usá-lo para fazer previsões.
       *[core] Alguns conseguem explicar por que a mágica nunca falha.
        [extension]
            Alguns conseguem demonstrar isso e calcular o alcance de qualquer número de cartelas.
    }
lesson-aim-parity =
    { $level ->
        [starter]
            A maioria consegue contar os naipes de algumas cartelas e dizer quais dão par e quais
            dão ímpar.
       *[other]
            A maioria consegue usar a paridade (se o total de cada naipe é par ou ímpar) para achar
            uma mentira.
    }
lesson-aim-some-lies =
    { $level ->
        [starter] Alguns conseguem usar os naipes ímpares para pegar uma mentira.
       *[core]
            Alguns conseguem explicar o que fazem as cartelas de verificação e por que os naipes
            ímpares apontam a mentira.
        [extension]
            Alguns conseguem demonstrar que a verificação de paridade corrige um erro qualquer, mas
            não dois.
    }
lesson-aim-some-primes =
    Alguns conseguem explicar por que a mágica nunca falha: cada número tem uma única decomposição
    em fatores primos.
lesson-skills =
    { $level ->
        [extension] Cálculo mental; reconhecer padrões; conjecturar e demonstrar
       *[other] Cálculo mental; reconhecer padrões; conjecturar e explicar
    }

lesson-turn-back = Fique de costas enquanto um aluno mostra à turma { noun.a } secret{ o }.
lesson-stack =
    Apoie na lousa a cartela sem janelas. Mostre cada uma das outras e deixe a turma toda responder.
    Ponha-a sobre a primeira: na posição normal para um sim e de cabeça para baixo para um não.
lesson-pin-up =
    Deixe as cartelas grandes afixadas pela sala e peça à turma que aponte as que têm o segredo. Os
    slides também as mostram, uma a uma.
lesson-hold-up =
    Mostre cada cartela nos slides, ou erga as cartelas grandes, e deixe a turma responder.
lesson-invite = { think-of }. Mostre a todos, menos a mim.
lesson-which-cards = E agora, em quais cartelas { noun.it } está?
lesson-this-card = E agora, está nesta cartela?
lesson-which-shape =
    { $ink ->
       *[colour] Em que cor?
        [black] Com que forma?
    }
lesson-may-lie = Vocês podem mentir uma vez, então combinem em qual cartela.
lesson-repeat-stack =
    Faça três vezes. Na última, deixe que vejam os espaços abertos diminuírem a cada cartela.
lesson-repeat =
    Faça três vezes. Na última, peça à turma que memorize quais cartelas receberam um <i>sim</i>.
lesson-promise =
    “Eu não leio mentes e não decorei as cartelas. Até o fim da aula, todos vocês vão saber fazer
    isso.”
lesson-page-performs =
    A página web dos slides pode fazer o papel de mágico. Clique na resposta da turma embaixo de
    cada cartela, e ela revela a escolha sem mostrar como.

lesson-give-out =
    Distribua as cartelas pequenas. Em duplas, os alunos escolhem { noun.a }, separam as cartelas em
    que { noun.it } aparece e procuram uma relação. Pergunte, nesta ordem e só se for preciso:
lesson-notice = O que vocês percebem em cada cartela? O que é igual e o que é diferente?
lesson-swap =
    Esta é a minha lista numerada. O que acontece se trocarem cada { noun } pelo seu número?
lesson-one-window =
    Ponham uma cartela com janelas sobre a sem janelas. O que aparece, comparado com a lista dela? E
    quando vocês a giram?
lesson-places-open = Quantos espaços ficam abertos depois de uma cartela? E de duas?
lesson-follow-colours =
    { $ink ->
       *[colour] Sigam as cores de cada cartela. Em que ordem elas vêm? Quando a cor muda?
        [black] Sigam as formas de cada cartela. Em que ordem elas vêm? Quando a forma muda?
    }
lesson-one-card-shapes =
    { $ink ->
       *[colour]
            Quais números estão em uma só cartela? Comparem cada um com o primeiro número dela. O
            que a cor pode significar?
        [black]
            Quais números estão em uma só cartela? Comparem cada um com o primeiro número dela. O
            que a forma pode significar?
    }
lesson-one-card = Quais números estão em uma só cartela? Em que lugar eles ficam?
lesson-one-key-card =
    Quais números estão em uma só das cartelas de dois ou mais naipes? Em que lugar eles ficam?
lesson-find-cards = Achem as cartelas do { $secret }.
lesson-count-suits = Contem os naipes delas. Depois fiquem só com as que têm dois ou mais.
lesson-corners = Olhem o canto superior esquerdo de cada uma. Como formar { $secret }?
lesson-corners-shapes =
    { $ink ->
       *[colour]
            Olhem o canto superior esquerdo e a cor do número em cada uma. Como formar { $secret }?
        [black]
            Olhem o canto superior esquerdo e a forma do número em cada uma. Como formar
            { $secret }?
    }
lesson-test-idea =
    A ideia de vocês funciona com o { $secret }? Conseguem achar um número em que ela falhe?
lesson-turn-round =
    Deixe uma dupla que descobriu a regra fazer a mágica com você. Acompanhe os cálculos nos slides.
    Depois faça o caminho inverso e decomponha um número em chaves.
lesson-rule-of-keys = Pergunte como passar de uma chave para a seguinte antes que o slide mostre.
lesson-biggest-key =
    “Quero pôr o { $secret } nas cartelas. Qual é a maior chave que cabe? Quanto sobra?”
lesson-biggest-key-times =
    “Quero pôr o { $secret } nas cartelas. Qual é a maior chave que cabe, e quantas vezes? Quanto
    sobra?”
lesson-biggest-factor =
    “Quero pôr o { $secret } nas cartelas. Qual é a maior chave que o divide sem deixar resto?
    Quanto dá a divisão?”
lesson-which-primes =
    “Quero pôr o { $secret } nas cartelas. Por quais primos ele é divisível, e quantas vezes?”
lesson-pieces = O pedaço de cada primo é uma chave, então o { $secret } fica { $where }.
lesson-record =
    Registre quantas vezes usou o valor de cada posição e dê nome ao resultado: { $secret } é
    { $numeral } na base { $base }.
lesson-notation =
    Passe das chaves para um jeito de escrever números. Resolva com a turma um exemplo em cada
    sentido e depois deixe que completem a tabela.
lesson-try-keys = Os alunos completam a tabela e depois conferem cada resposta nas cartelas.
lesson-check-cards =
    Agora conte cada naipe nessas cartelas. Quando um total for ímpar, o { $secret } entra na
    cartela de verificação desse naipe, para torná-lo par.
lesson-take-card-away =
    Por fim, mostre todas as cartelas do { $secret }, menos a marcada com { $suits }, como faria um
    mentiroso.
lesson-add-card =
    Por fim, mostre todas as cartelas do { $secret } e mais a marcada com { $suits }, como faria um
    mentiroso.
lesson-count-again = Peça à turma que conte de novo: só esses naipes ficam ímpares.
lesson-windows-add =
    Mostre que somar as chaves das cartelas do <i>sim</i> dá a mesma resposta que as janelas. As
    cartelas que os alunos farão a seguir funcionam pela soma.
lesson-same-answers =
    Pergunte: dois números poderiam ter as mesmas respostas? O que daria errado se tivessem?

lesson-collect = Recolha as cartelas pequenas ou peça que as virem para baixo.
lesson-fill-in =
    Cada dupla preenche as cartelas em branco com os números de 1 a { $last }, em ordem.
lesson-fill-in-shapes =
    Cada dupla preenche as cartelas em branco com os números de 1 a { $last }, em ordem, desenhando
    a forma em volta de cada um.
lesson-fill-in-checks = Primeiro vêm as cartelas com chave, depois as de verificação.
lesson-spare-boxes = Alguns espaços podem ficar vazios.
lesson-test-set = Cada dupla testa seu jogo com outra.
lesson-bug =
    “Se a mágica der errado, ótimo: vocês têm um erro para caçar. Qual cartela é a culpada?”

lesson-hand-out =
    Distribua as folhas de atividades. Cada uma tem seus próprios números, então os alunos podem
    trocar ideias à vontade. Em um intervalo pequeno, porém, algumas questões se repetem, e há
    números um pouco mais fáceis que outros.
lesson-always-works =
    <b>“Funcionou três vezes, então funciona sempre.”</b> Pergunte como ter certeza sem testar todos
    os números.

lesson-fewer-numbers =
    Fique nos números até { $max }. Eles só usam as cartelas de chaves { $keys }, então guarde as
    outras.
lesson-no-windows = Ponha as cartelas com janelas lado a lado e leia só as listas.
lesson-no-lies = No começo, não permita mentiras e use só as cartelas de dois ou mais naipes.
lesson-apparatus =
    { $level ->
        [starter]
            Monte cada chave como uma torre de cubinhos e forme números juntando torres inteiras.
       *[core]
            Escreva cada chave em uma tira de papel e forme números escolhendo tiras, da maior para
            a menor.
        [extension]
            Faça uma coluna para cada chave e tabele os primeiros números antes de generalizar.
    }
lesson-coins =
    { $level ->
        [extension] Faça uma coluna para cada chave e escreva embaixo o algarismo de cada forma.
       *[other]
            Trate as chaves como moedas e pague cada número com o mínimo delas. As formas contam as
            moedas.
    }
lesson-factor-trees = Ofereça um quadro da tabuada e desenhe árvores de fatores com os alunos.
lesson-keep-cards =
    Deixe que fiquem com as cartelas ao lado da folha, para conferir cada resposta depois de tentar.

lesson-double-range =
    Amplie as cartelas para o dobro do intervalo. Algum número que já está nelas precisa mudar de
    lugar? (Não: as cartelas só ganham números.)
lesson-design-windows =
    Projete cartelas com janelas de 0 a 7 em papel quadriculado. Onde ficam os buracos? (Escreva os
    números em duas linhas de quatro. Recorte os da lista de cada cartela.)
lesson-five-suits =
    Com cinco naipes, quantas cartelas daria para distinguir, e quantas poderiam ter chave? (31
    cartelas: cinco de verificação e 26 com chave.)
lesson-most-cards =
    Em quantas cartelas, no máximo, um mesmo número aparece?
    ({ CAPITAL(WORDS($key-count, form: "feminine")) }, e o primeiro a conseguir é { $sum }.)
lesson-invent-keys =
    Invente suas próprias chaves. Que condição elas devem cumprir para todo número ser uma soma de
    chaves distintas? (Cada uma pode ser, no máximo, o total das anteriores mais um.)
lesson-more-answers =
    E se cada pergunta tivesse { WORDS($answers, form: "feminine") } respostas possíveis? Até onde
    chegariam quatro cartelas? (Até { $answers }<sup>4</sup> − 1 = { GROUPED($reach) }.)
