script-lead = Uma rotina com { $deck }.

script-only-thinks =
    { $subject ->
        [day] Um espectador apenas pensa no próprio aniversário. Nada é anotado.
        [sign] Um espectador apenas pensa no próprio signo. Nada é anotado.
       *[other] Um espectador apenas pensa em { noun.a }. Nada é anotado.
    }
script-some-cards =
    { $marked ->
        [yes]
            { $amount ->
               *[few] algumas cartelas, das quais você só vê o verso
                [many] algumas cartelas, das quais você só vê o verso
            }
       *[no]
            { $amount ->
               *[few] algumas cartelas
                [many] algumas cartelas
            }
    }
script-effect-lie =
    Ele olha { script-some-cards }, e pode até mentir. Você pega a mentira e revela o que ele
    pensou.
script-effect-stack =
    Ele olha { script-some-cards }, e, quando você as empilha, o que ele pensou aparece por um
    buraco.
script-effect-plain = Ele olha { script-some-cards }, e você revela o que ele pensou.

script-backs = Como ler os versos
script-at-a-glance =
    { $look ->
       *[classic] Olhe para a falha no anel, não para cada pétala, e dá para ler de braço esticado.
        [midnight]
            Procure o único ponto mais cheio do anel, sem olhar cada lua, e dá para ler de braço
            esticado.
        [party]
            Procure a falha no círculo de pontos, sem olhar cada faísca, e dá para ler de braço
            esticado.
        [victorian]
            Comece pelo canto, dentro da moldura. Procure a falha entre os miolos cheios, e dá para
            ler de braço esticado.
        [plain]
            Comece pelo canto, dentro da moldura. Procure a falha entre os pontos, e dá para ler de
            braço esticado.
    }
script-riffle =
    As marcas saltam aos olhos se alguém folhear as cartelas depressa. Deixe-as espalhadas ou em um
    monte solto e guarde-as antes de agradecer os aplausos.

script-cut-panels =
    Recorte as partes cinza com estilete e régua de metal antes de recortar as cartelas.
script-two-packets =
    Guarde as cartelas dos dias e as dos meses em maços separados. Cada um tem sua cartela sem
    janelas.
script-right-way-up = Deixe todas as cartelas na posição normal, e separe a que não tem janelas.
script-count =
    { $subject ->
        [day]
            Conte as cartelas: deve haver { WORDS($cards, form: "feminine") } para o dia, e as
            outras são para o mês.
       *[other] Conte as cartelas: deve haver { WORDS($cards, form: "feminine") }.
    }
script-keep-order = Enquanto estiver aprendendo, mantenha-as na ordem em que foram impressas.
script-crib = Leve a cola na carteira.
script-crib-for-list = Leve a cola na carteira até saber a lista de cor.
script-rehearse = Ensaie até conseguir fazer a parte secreta enquanto fala.
script-no-glance = Qualquer olhada para as mãos avisa ao público que elas importam.
script-no-pause = Qualquer pausa para calcular avisa ao público que há algo a calcular.

script-stranger = Escolha alguém que você não conheça.
script-invite-birthday =
    “Existe uma data que você jamais esqueceria e que eu jamais poderia saber. Pense no seu
    aniversário. Por enquanto, só no dia.”
script-menu = Mostre o menu para a escolha e ponha-o de lado antes de tirar as cartelas.
script-out-of-sight = Mantenha as cartelas escondidas até a escolha estar feita.
script-invite =
    { $subject ->
        [sign]
            “Você nasceu sob um dos doze signos, e eu não tenho como saber qual. Pense no seu e não
            conte para ninguém.”
        [animal]
            “Um destes bichos quer se esconder dentro da sua cabeça. Escolha, mas não me conte e não
            aponte. Ele já entrou? Ótimo. Deixe ele bem quietinho.”
        [fruit]
            “Escolha uma destas para comer em segredo. Não me conte e não aponte. Escolheu? Ótimo.
            Esconda dentro da sua cabeça.”
        [picture]
            “Escolha uma destas figuras, mas não me conte e não aponte. Escolheu? Agora feche os
            olhos e veja se ela continua aí.”
        [playing-card]
            “Imagine um baralho inteiro aberto na sua frente e pegue uma carta. O ás de espadas não:
            todo mundo pega esse. Olhe para ela e não mostre a ninguém.”
       *[other]
            “{ think-of }. Não vale { o } preferid{ o }, que eu poderia adivinhar. Pensou? Agora
            mude de ideia. Ótimo. Nem você sabia que ia escolher isso.”
    }
script-reason = Dê às cartelas um motivo para estarem ali.
script-faint =
    { $subject ->
        [sign] Seu signo mexe com você sempre que aparece. Por isso vou mostrar algumas cartelas.
        [animal]
            Seu bicho fica todo animado quando vê o próprio retrato. Por isso vou mostrar algumas
            cartelas.
        [fruit] É difícil ver uma delícia e disfarçar. Por isso vou mostrar algumas cartelas.
        [picture]
            Uma figura na cabeça brilha mais quando a gente olha para ela. Por isso vou mostrar
            algumas cartelas.
        [playing-card]
            Ninguém consegue disfarçar quando vê a própria carta. Por isso vou mostrar algumas mãos
            de
            jogo.
       *[other]
            Um pensamento fica mais forte quando a gente o vê no papel. Por isso vou mostrar algumas
            cartelas.
    }
script-spot = Quando achar { o } { noun.your }, olhe fixamente e diga apenas que está ali.
script-spot-beside =
    Quando achar { o } { noun.your }, olhe fixamente e diga apenas que está ali e qual é a forma ao
    lado.
script-spot-shape =
    { $ink ->
       *[colour]
            Quando achar { o } { noun.your }, olhe fixamente e diga apenas que está ali e em que
            cor.
        [black]
            Quando achar { o } { noun.your }, olhe fixamente e diga apenas que está ali e dentro de
            que forma.
    }
script-may-lie = E, para dificultar, você pode mentir para mim uma vez. Ou nenhuma.
script-read-mark =
    Segure cada cartela com a face para o espectador e o verso para você. Leia a marca enquanto a
    ergue e depois olhe nos olhos dele.
script-drop =
    Mostre cada cartela e solte-a no monte assim que ele responder, girando-a se disser não.
script-glimpse =
    Espie o { corner } de cada cartela ao entregá-la, não depois da resposta. Então olhe nos olhos
    do espectador.
script-two-piles =
    Faça dois montes. Primeiro ache a mentira, troque essa cartela de monte e só então some.
script-total = Vá somando de cabeça, para saber a resposta assim que ele terminar.
script-product = Vá multiplicando de cabeça, para saber a resposta assim que ele terminar.
script-never-hurry =
    Nunca o apresse. Quase toda falha vem de um espectador que não viu { noun.the } na cartela.

script-second-pile =
    Cubra esse monte. Peça que ele pense no mês e faça um segundo monte com as cartelas dos meses.
script-square =
    { $subject ->
        [day] Alinhe cada monte sob a mão e espere antes de levantá-la.
       *[other] Alinhe o monte sob a mão e espere antes de levantá-la.
    }
script-now-look = “Pela primeira vez, conte a todos no que você pensou. Agora olhe.”
script-then-month = Guarde o dia na memória e passe as cartelas dos meses do mesmo jeito.
    .said = “Metade já foi. Agora pense no mês e procure por ele.”
script-leave-piles = Deixe os montes onde estão e espere.
script-put-away = Guarde as cartelas e espere.
script-in-pieces =
    Quanto maior a pausa, menos o público liga o desfecho às cartelas. Depois revele aos poucos.
script-reveal-birthday =
    “Estou vendo o bolo. É mais para o fim do ano, não é? Em { $entry }. E o dia é… { $day }. Muitos
    anos de vida!”
script-reveal-entry =
    { $subject ->
        [letter]
            “Desenhe a letra na sua mente, devagar. Estou vendo o primeiro traço… não, não me ajude.
            É a letra { $entry }.”
        [sign]
            “Você percebe mais do que demonstra e decide pela própria cabeça. Só pode ser um signo.
            Você é de { $entry }.”
        [month]
            “Pense no tempo que faz nessa época. Quase consigo sentir… não, não me ajude. É
            { $entry }.”
        [animal]
            “Deixe ele passear na sua cabeça. Psiu! Estou ouvindo… estou quase vendo… É
            { entry.the }!”
        [fruit] “Dê uma mordidona de faz de conta. Hum, também senti o gosto! É { entry.the }!”
        [picture]
            “Feche os olhos e olhe para ela. Estão chegando as cores… agora o formato… É
            { entry.the }!”
        [playing-card]
            { FORM($forms, "colour", "black") ->
                [red] “É uma carta vermelha, não é? Não, não me ajude. É { entry.the }.”
               *[black] “É uma carta preta, não é? Não, não me ajude. É { entry.the }.”
            }
       *[other]
            “Repita em pensamento. Está chegando a primeira letra… não, não me ajude. É
            { entry.the }.”
    }
script-reveal-even = Imagine o número na porta de uma casa. É par, não é?
script-reveal-odd = Imagine o número na porta de uma casa. É ímpar, não é?
script-reveal-digit = Estou vendo o último algarismo… { $digit }.
script-reveal-number = Você está pensando no { $secret }.

script-flourish = Como aproveitar ao máximo estas cartelas

script-twice = Duas vezes é bis; três já é aula. Faça a segunda parecer diferente:
script-shuffle-windows =
    Deixe o espectador embaralhar antes as cartelas com janelas, pois a ordem não importa. Depois
    confira se nenhuma foi girada.
script-no-questions =
    Não faça perguntas. Deixe o espectador separar as cartelas em segredo e pôr na mesa, viradas
    para baixo, as que têm { noun.the } dele.
script-only-colour = Pergunte só a cor de cada uma que ele puser.
script-only-shape = Pergunte só a forma de cada uma que ele puser.
script-across-room =
    Deixe o próprio espectador embaralhar e mostrar as cartelas, do outro lado da sala.
script-other-looks = Peça a outra pessoa que olhe pelo buraco e diga o que vê.
script-write-down = Escreva sua resposta antes que ele diga a dele e peça a outra pessoa que a leia.

script-peek =
    Espie sob a mão enquanto ele diz qual é { noun.the }. Se não bater, uma resposta estava errada,
    quase sempre um não que deveria ter sido um sim.
script-offer-piece =
    Se tiver dúvida, nunca anuncie a resposta de uma vez. Arrisque primeiro uma parte. Se ele negar,
    uma resposta estava errada, quase sempre um não que deveria ter sido um sim.
script-blocked =
    “Estou sentindo um bloqueio. Acho que você passou batido em uma destas. Pode conferir?”
script-hand-back =
    Devolva as cartelas do <i>não</i>. Quando ele achar, parecerá que você adivinhou até o erro
    dele.
script-mend-stack = Recoloque essa cartela no outro sentido, e a janela vai para o lugar certo.
script-mend-lie =
    Um engano somado a uma mentira não tem conserto, então pergunte em qual cartela ele
    mentiu e conte de novo.
script-mend-sum =
    Se você já disse a resposta errada, pergunte qual era. A diferença entre os dois números indica
    qual foi a cartela: pegue-a e mostre.
script-mend-product =
    Se você já disse a resposta errada, pergunte qual era. Dividir um número pelo outro indica qual
    foi a cartela: pegue-a e mostre.
