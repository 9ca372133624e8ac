modular-name = cartelas de restos

modular-disguise =
    Cada cartela divide em segredo por um número próprio, e as formas são os <b>restos</b>. Se o
    resto é zero, o número fica fora da cartela. Veja o { $secret }:
modular-keys =
    A chave de uma forma deixa o resto dessa forma na própria cartela, e resto zero nas outras.
    Assim, somar as chaves acerta cada resto sem estragar os demais. O número de cada cartela é
    divisor de { $modulus }, então tirar { $modulus } também não muda nenhum resto:
modular-theorem =
    Não há dois números menores que { $modulus } com os mesmos restos, porque os divisores não têm
    fator comum. Esse é o <b>teorema chinês do resto</b>.
modular-by-hand =
    Pegue { cards }, para as chaves { $keys }. Divida cada número até { $max } como diz a primeira
    tabela e escreva-o com a forma do resto. Ponha primeiro a chave de cada forma. Deve ficar como a
    segunda tabela.
modular-slip =
    <b>O resultado é grande demais.</b> Pode ser preciso tirar { $modulus } mais de uma vez.
modular-credit =
    O enigma de achar um número pelos restos está no <i>Sunzi Suanjing</i>, um livro chinês de cerca
    de 1.500 anos. Qin Jiushao deu o método geral em 1247.

modular-flourish =
    Dá para fazer sem cartelas. Pergunte quanto sobra na divisão pelo número de cada cartela e some
    as mesmas chaves.
modular-script-glimpse =
    Decore as chaves da cola, e bastará saber que cartela a pessoa segura. Depois olhe nos olhos
    dela.
modular-script-total = Vá somando, e tire { $modulus } sempre que puder, para o total ficar pequeno.
modular-script-mend-sum =
    Se você já disse a resposta errada, peça a certa. Procure-a cartela por cartela e pare naquela
    em que a pessoa se enganou.

modular-method-digits =
    { $shown ->
       *[yes] Cada forma também tem uma chave: o primeiro número com essa forma na cartela.
        [no] Cada forma também tem uma chave. Para { $counts }, nessa ordem, são: { $table }.
    } Em cada cartela que tem { noun.secret }, some a chave da forma que a pessoa disser. Depois
    tire { $modulus } quantas vezes puder.
modular-method-digit = { hue.a }
modular-explain-add = Some o valor das respostas e tire { $modulus } quantas vezes puder:
modular-young-add =
    Cada forma também tem a sua chave. Veja na tabela as chaves das formas do seu amigo e some. Tire
    { $modulus } quantas vezes puder. Esse é o segredo!
modular-young-why-keys =
    Cada cartela reparte um número em grupos, e a forma mostra quanto sobra. Aqui não há dois
    números com as mesmas sobras em todas as cartelas.
modular-home-why-add =
    Cada cartela divide por um número próprio, e a forma mostra o resto. Não há dois números menores
    que { $modulus } com os mesmos restos, e as chaves são escolhidas para que a soma deixe
    justamente esses.

modular-slide-keys = Cada forma de cada cartela tem a sua chave
modular-slide-divisions = Cada cartela é uma divisão
modular-slide-shapes = A forma mostra o <b>resto</b>: o que sobra. Estas são as chaves:
modular-slide-add-keys = Some as chaves das formas. Tire { $modulus } enquanto puder.
modular-slide-biggest-key =
    Divida e guarde o que sobra. Se não sobrar nada, o número fica fora dessa cartela.
modular-table-still-to-make = Cartela
modular-table-take-away = Divida
modular-table-leaves = Resto
modular-slide-notation =
    { $kind ->
        [keys] De números a chaves, e de volta
       *[other] Números escritos como restos
    }
modular-slide-written =
    { $kind ->
        [keys] As chaves
       *[other] Os restos
    }
modular-slide-to-base = Faça uma coluna para cada cartela.
modular-slide-from-columns = Some a chave de cada resto. Tire { $modulus } enquanto puder.
modular-slide-build-split = Divida cada número de 1 a { $last }, como diz a tabela.
modular-slide-build-write-shapes = Escreva-o com a forma do resto. Se o resto for zero, não escreva.

modular-pattern =
    Em cada cartela falta uma tabuada, e as formas se repetem em ciclo: são os restos. Os números
    que estão em uma só cartela são as chaves.
modular-lesson-aim-most =
    { $level ->
        [starter] A maioria consegue achar o que sobra ao repartir um número em grupos.
       *[core] A maioria consegue achar os restos de um número e recuperá-lo a partir deles.
        [extension]
            A maioria consegue enunciar o teorema chinês do resto e dizer por que ele falha com
            fatores comuns.
    }
modular-lesson-rule-of-keys = Pergunte que resto cada chave deixa nas divisões das outras cartelas.
modular-lesson-biggest-key =
    “Quero pôr o { $secret } nas cartelas. Quanto sobra na divisão desta cartela? Que forma é essa?”
modular-lesson-apparatus = Dê fichas para repartir em grupos iguais e uma tabela de multiplicação.
modular-lesson-double-range =
    Calcule as chaves de cartelas que dividem por 2 e por 7. (7; e 8, 2, 10, 4, 12 e 6.)
modular-lesson-invent-keys =
    Some dois números. O que acontece com os restos? (Também se somam, recomeçando ao chegar ao
    divisor.)
modular-mistake = <b>Dar o quociente em vez do resto.</b> Pergunte: “Quantos sobram?”
modular-second-mistake =
    <b>“Mais cartelas sempre vão mais longe.”</b> Uma que divide por 2 não acrescenta nada a uma que
    divide por 4.
modular-topics = Divisão com resto; múltiplos e divisores comuns; teorema chinês do resto
modular-plenary-reach = Como a mágica poderia ir mais longe?
modular-plenary-reach-any =
    No { $modulus }, os restos recomeçam. Para passar dele é preciso outra cartela, com um número
    sem fator comum com os demais.
modular-plenary-million =
    O enigma de Sunzi: de três em três, sobram 2; de cinco em cinco, 3; de sete em sete, 2. Quantos
    são?
    .answer = 23. Também serve 128, e assim por diante, de 105 em 105.

modular-worksheet-rule-add =
    Some as chaves das formas de um número e tire { $modulus } quantas vezes puder.
modular-worksheet-rule-biggest = Para achar as formas, divida e guarde os restos.
modular-worksheet-to-base = Escreva os restos de <b>{ $secret }</b>, na ordem das cartelas.
modular-worksheet-to-ordinary = Que número menor que { $modulus } tem os restos <b>{ $written }</b>?
modular-clue = grupos de { $divisor } deixam resto { $remainder }
modular-puzzle-sweets =
    Tenho menos de { $modulus } balas. Quando as reparto, { $clues }. Quantas balas tenho?
    .answer = <b>{ $secret }</b>{"\u2003"}{ $sum }
modular-puzzle-next =
    Qual é o primeiro número depois de <b>{ $secret }</b> que deixa os mesmos restos?
    .answer = <b>{ $next }</b>{"\u2003"}Os restos se repetem a cada { $modulus }.
modular-puzzle-shared =
    Duas cartelas dividem por <b>{ $first }</b> e por <b>{ $second }</b>. Qual é o menor número que
    não está em nenhuma?
    .answer = <b>{ $least }</b>{"\u2003"}É menor que o produto, pois eles têm um fator comum.
modular-reason =
    { $level ->
        [starter] Escolha uma cartela. O que você nota nos números que faltam nela?
       *[core] Explique por que { $modulus } não pode ser um segredo nestas cartelas.
        [extension] Prove que não há dois números menores que { $modulus } com os mesmos restos.
    }
    .answer =
        { $level ->
            [starter] São todos da mesma tabuada.
           *[core]
                Ele deixa resto zero em todas as cartelas, então não está em nenhuma, assim como o
                0.
            [extension]
                A diferença deles deixaria resto zero em todas as cartelas. Como os divisores não
                têm fator comum, ela seria múltipla de { $modulus }, que é grande demais.
        }
