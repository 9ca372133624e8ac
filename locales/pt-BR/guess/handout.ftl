handout-title = { $trick }, com { $deck }
handout-lead = Leia a mente de um amigo com { $deck } e depois descubra como conseguiu.

handout-secret =
    { $subject ->
        [number] Um amigo pensa em um número inteiro de 1 a { $max } e guarda segredo.
        [day] Um amigo pensa na data do próprio aniversário e guarda segredo.
       *[other] Um amigo escolhe { noun.a } em uma lista de { $max } e guarda segredo.
    }
handout-show =
    { $subject ->
        [day] Você mostra { cards } para o dia, e ele diz apenas se o dia está ali.
       *[other] Você mostra { cards }, e ele diz apenas se { noun.the } está ali.
    }
handout-show-colours =
    { $subject ->
        [day]
            Você mostra { cards } para o dia, e ele diz apenas se o dia está ali e, se estiver, em
            que cor.
       *[other]
            Você mostra { cards }, e ele diz apenas se { noun.the } está ali e, se estiver, em que
            cor.
    }
handout-show-shapes =
    { $subject ->
        [day]
            Você mostra { cards } para o dia, e ele diz apenas se o dia está ali e, se estiver, com
            que forma.
       *[other]
            Você mostra { cards }, e ele diz apenas se { noun.the } está ali e, se estiver, com que
            forma.
    }
handout-catch-lie =
    Ele pode até mentir uma vez. Você revela { noun.the } e aponta a cartela em que ele mentiu.
handout-drop-cards = Você empilha as cartelas, e lá está { noun.the } dele, espiando por uma janela.
handout-name-it =
    { $cards ->
        [1] Você mal olha para a cartela e acerta na hora.
       *[other] Você mal olha para as cartelas e acerta na hora.
    }
handout-then-month = Depois faz o mesmo com o mês.

handout-show-pictures = Deixe seu amigo olhar as figuras das cartelas.
handout-show-menu = Deixe seu amigo escolher no menu e depois ponha-o de lado.
handout-read-out-or-show =
    Leia { o }s { noun.plural } em voz alta ou deixe seu amigo olhar as cartelas.
handout-invite = Diga: <i>“{ think-of }. Não me diga qual é.”</i>
handout-ask =
    Mostre cada cartela e pergunte: <i>“{ CAPITAL(noun.your) } está aqui?”</i> Dê tempo para ele
    procurar.
handout-ask-beside = Se estiver, pergunte qual é a forma ao lado.
handout-ask-shape =
    { $ink ->
       *[colour] Se estiver, pergunte a cor ou a forma.
        [black] Se estiver, pergunte a forma.
    }
handout-allow-lie = Avise antes que ele pode mentir em uma cartela, ou em nenhuma.
handout-cover =
    Cubra o monte com a mão enquanto ele diz qual é { noun.the }. Depois deixe que ele olhe.
handout-pause = Faça uma pausa, como se ouvisse os pensamentos dele. Então diga a resposta.

handout-list = A lista numerada
handout-disguise =
    Cada { noun } é um número disfarçado: seu lugar nesta lista. Mantenha a lista escondida.
handout-read-as-entries =
    Sempre que este folheto falar de um número, as cartelas mostram { noun.the } desse número.
handout-months-alike =
    O resto deste folheto trata das cartelas dos dias; as dos meses funcionam do mesmo jeito.
handout-month-example =
    { $key-count ->
        [0] Por exemplo, { $entry } está { $where }.
        [1] Por exemplo, { $entry } está { $where }.
       *[other] Por exemplo, { $entry } está { $where }, pois { $sum }.
    }

handout-cards = As cartelas
handout-base-card = A cartela de baixo, que mostra tod{ o }s { o }s { noun.plural }.
handout-panels =
    As partes cinza são recortadas. A cartela que não tem nenhuma fica embaixo do monte.
handout-keys =
    { $key-count ->
        [1] A chave é { $keys }.
       *[other] As chaves são { $keys }.
    }
handout-no-key = Cartelas de um só naipe não têm chave.
handout-taste =
    Este jogo é grande demais para aparecer aqui, então a tabela dá só uma amostra de cada cartela.
handout-taste-of-first =
    Este jogo é grande demais para aparecer aqui, então a tabela dá só uma amostra das { $count }
    primeiras cartelas.
handout-fullest = A mais cheia tem { GROUPED($count) } { noun.plural }.

handout-examples = Exemplos resolvidos
handout-thinks-of = Seu amigo pensa { entry.in }
handout-lie = Ele resolve mentir na cartela marcada com { $suits }, então você ouve:
handout-count-suits =
    No monte do <i>sim</i>, você conta { $counts }. Dá ímpar em { $odd }, então a mentira foi na
    cartela marcada com { $suits }.
handout-move-in = Ponha-a no monte do <i>sim</i>, e as chaves dele dão:
handout-move-out = Tire-a do monte do <i>sim</i>, e as chaves dele dão:
handout-it-is = Está { $where }.
handout-upright =
    { $key-count ->
        [1] Só essa cartela entra na posição normal.
       *[other] Só essas entram na posição normal.
    }
handout-none-turned = Então nenhuma é girada.
handout-halves = Cada cartela cobre metade dos espaços que ainda estavam abertos:
handout-open-places = Os espaços ainda abertos depois de { cards }.
handout-white-places = Os espaços brancos são os que você ainda vê depois de pôr cada cartela.
handout-add-instead = Sem as janelas, você poderia somar as chaves:
handout-only-yeses = A maioria das cartelas recebe um não. Estas recebem um sim:
handout-you-hear = As respostas são:
handout-sum-is-entry = <b>{ $sum }</b>, que é { entry.the }
handout-truth = Desta vez ele diz a verdade, então todos os naipes dão par.
handout-so-answer =
    { $subject ->
        [number] Então a resposta é { $sum }.
        [day] Então a resposta é { $sum }.
       *[other] Então a resposta é { $sum }, que é { entry.the }.
    }
handout-nothing-to-do =
    { $subject ->
        [number] Não há o que calcular: a resposta é { $secret }.
        [day] Não há o que calcular: a resposta é { $secret }.
       *[other] Não há o que calcular: a resposta é { $secret }, que é { entry.the }.
    }

handout-by-hand = Faça um jogo pequeno à mão

handout-quiz =
    { CAPITAL(noun.the) } do seu amigo está { $where }, e em nenhuma outra cartela. Qual é?
handout-quiz-truthful =
    Seu amigo diz a verdade. { CAPITAL(noun.the) } dele está { $where }, e em nenhuma outra cartela
    com chave. Qual é?
handout-quiz-answer =
    { $subject ->
        [number] { $sum }.
        [day] { $sum }.
       *[other] { $sum }, que é { entry.the }.
    }
handout-puzzle = Sem olhar, descubra onde { entry.the } aparece nas cartelas. Depois confira.
handout-puzzle-answer =
    { $key-count ->
        [0] Está { $where }.
        [1] Está { $where }.
       *[other] { $secret } = { $terms }, então está { $where }.
    }
handout-puzzle-answer-with-suits =
    { $key-count ->
        [1] Está { $where }, e nas cartelas de um só naipe que fazem todos os naipes darem par.
       *[other]
            { $secret } = { $terms }, então está { $where }, e nas cartelas de um só naipe que fazem
            todos os naipes darem par.
    }

handout-missed =
    <b>Ele não viu.</b> É a causa mais comum. Peça que reveja as cartelas em que disse não.
handout-outside-list =
    <b>Ele escolheu fora da lista.</b> O que não está nela não está em nenhuma cartela.
handout-outside-range =
    <b>Ele escolheu fora do intervalo.</b> As cartelas não têm frações nem números acima de
    { $max }.
handout-missing =
    <b>Falta uma cartela.</b> Conte: você deve ter { WORDS($cards, form: "feminine") }.
handout-missing-window =
    <b>Falta uma cartela.</b> Conte: você deve ter { WORDS($cards, form: "feminine") } com janelas e
    uma sem.
