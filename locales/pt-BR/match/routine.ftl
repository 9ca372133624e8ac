routine-crib = Cola
routine-crib-stack = Empilhe { $cards }; repita a sequência. Podem cortar.
routine-crib-stack-mates = Empilhe { $cards }; depois { $mates }. Podem cortar.
routine-crib-split = Tire { WORDS($pairs, form: "feminine") }, sem inverter. Vire o resto para cima.
routine-crib-spell = A cada letra, passe a carta do topo de um monte para baixo.
routine-crib-after-word = Após cada palavra, ponha de lado as duas do topo.
routine-crib-after-line = Após cada linha, ponha de lado as duas do topo.

routine-title = Roteiro: { $title }
routine-lead = Uma rotina com { WORDS($pairs) } pares de cartas.

routine-effect = O efeito
routine-what-they-see =
    Um espectador corta as cartas e mexe em dois montes, fazendo todas as escolhas. As cartas são
    postas de lado de duas em duas, até sobrarem só duas. Elas combinam, assim como todos os outros
    pares.

routine-method = O método
routine-how =
    A mágica é automática. Um monte é o outro na ordem inversa, e a frase tem o número exato de
    letras
    para trazer duas parceiras ao topo, seja qual for o monte de cada letra. Não mude nenhuma letra:

routine-set-up = Preparação
routine-top-half = Empilhe as cartas com a face para baixo. A partir do topo, a ordem é: { $cards }.
routine-same-again = Embaixo delas, ponha as parceiras, na mesma ordem.
routine-bottom-half = Embaixo delas, ponha as parceiras, na mesma ordem: { $cards }.
routine-write-it-out = Deixe o cartão com a frase em pé, à vista, para ninguém errar ao soletrar.

routine-handling = Manuseio e falas
routine-show = Espalhe as cartas com a face para cima, rápido, para ninguém estudar a ordem.
    .said = “Cada carta aqui tem um par, e todas se perderam. Quem vai juntar os pares é você.”
routine-cut =
    Alinhe as cartas e deixe-as com a face para baixo. Permita cortar à vontade, mas não embaralhar.
    .said = “Corte onde quiser. De novo, se não confia em mim.”
routine-split =
    Passe as { WORDS($pairs, form: "feminine") } cartas de cima para a outra mão, cada uma por baixo
    da anterior, para manter a ordem. Deixe-as com a face para baixo e ponha as outras ao lado, com
    a face para cima.
    .said =
        “Um monte está acordado e o outro está dormindo. Vamos soletrar umas palavras mágicas, e a
        cada letra você escolhe um monte. Eu passo a carta de cima para baixo.”
routine-spell-words =
    Soletre em voz alta, passando uma carta por letra. No fim de cada palavra, ponha de lado as duas
    cartas do topo, juntas, sem revelar a que está fechada. De vez em quando, pare antes da última
    letra:
routine-spell-lines =
    Soletre em voz alta, passando uma carta por letra. No fim de cada linha, ponha de lado as duas
    cartas do topo, juntas, sem revelar a que está fechada. De vez em quando, pare antes da última
    letra:
routine-offer = “Esta é a decisiva. Tem certeza? Ainda dá tempo de mudar de ideia.”
routine-last-two =
    Quando sobrar uma carta em cada monte, espere. Depois deixe o espectador virar a que está
    escondida.
    .said = “Uma única escolha diferente, e seriam outras duas cartas aí. Olhe.”
routine-the-rest =
    Deixe os aplausos começarem, como se fosse o fim. Então vire as outras, uma a uma.
    .said = “Isso pode ter sido sorte. Mas e as que você descartou?”

routine-again = Para repetir
routine-reset =
    Ao recolher os pares, ponha uma carta de cada à esquerda e a parceira à direita. Junte um monte
    sobre o outro, e está tudo pronto para a próxima mesa. Não repita para as mesmas pessoas: elas
    vão começar a contar.

routine-wrong = Quando dá errado
routine-miscount =
    O único perigo é pular ou repetir uma letra, então toque em cada uma ao dizê-la. Se você se
    perder, não chute. Espalhe os montes, forme os pares como quem mostra o quanto estavam
    misturados e recomece.
    .said = “Elas estão rebeldes. Vamos acalmar as cartas e começar do zero.”
routine-watch-for =
    Ponha as duas últimas de lado, como as outras. Cada par tem uma carta aberta, e uma delas é
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> ou <b><bdi>{ $second }</bdi></b>.
    } Deslize esse par para o centro, como se ele tivesse chamado sua atenção.
routine-others-first = Vire a carta escondida de cada um dos outros pares, cada vez mais rápido.
    .said = “Você fez todas as escolhas. E estas se encontraram. Estas também. E estas.”
routine-theirs-last =
    Pare no par do centro. Espere e deixe o espectador virar a carta escondida. Você sempre termina
    com
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> e <b><bdi>{ $second }</bdi></b>.
    }
    .said = “Mas hoje só um par importa.”
