keys-name = cartelas de chaves personalizadas

keys-traditional =
    As cartelas tradicionais têm as chaves 1, 2, 4, 8 e assim por diante, e quem conhece o sistema
    binário logo percebe.
keys-doubling =
    { $cards ->
        [1] Este jogo tem a chave { $keys }, como elas, embora outras também funcionem.
       *[other] Este jogo tem as chaves { $keys }, como elas, embora outras também funcionem.
    }
keys-chosen = Este jogo tem as chaves { $keys }, escolhidas por quem o criou.
keys-greedy =
    Para pôr um número nas cartelas, seja guloso: vá tirando a maior chave que couber e que você
    ainda não usou. Veja o { $secret }:
keys-other-ways =
    Assim, o { $secret } aparece { $where }. Pode haver outras maneiras de formá-lo com as chaves,
    mas isso não importa. Seja qual for a usada nas cartelas, a soma das chaves dá o número.
keys-which = Quais chaves servem?
keys-test =
    A primeira chave deve ser 1, e nenhuma pode passar do total das anteriores mais um. Um salto
    maior deixaria um número que as chaves menores não alcançam e que a nova ultrapassa. Estas
    chaves passam no teste:
keys-total-before = Total das anteriores
keys-biggest-allowed = Maior permitida
keys-back-to-binary = Escolha sempre a maior permitida, e você volta às chaves binárias.

keys-by-hand =
    Forme cada número até { $max } com as chaves, pegando sempre a maior que couber e ainda não foi
    usada.
keys-try-gap = Um jogo com as chaves 1, 2 e 5 funcionaria?
    .answer = Não. As duas primeiras somam só 3, então nada forma 4.
keys-try-next =
    Qual é a maior chave que você poderia acrescentar a este jogo? Até que número daria para
    adivinhar?
    .answer =
        As chaves somam { $total }, então a próxima pode ser { $key }. Daria para chegar a
        { $reach }.
keys-slip =
    <b>Força do hábito.</b> Se você conhece as cartelas binárias, leia bem estas chaves, em vez de
    supor quais são.
keys-credit =
    O teste para saber se as chaves servem é chamado de critério de Brown, pois J. L. Brown o
    publicou em 1961.

keys-flourish-doubling =
    Estas chaves são as potências de dois, e quem conhece a mágica vai perceber. Nunca deixe que
    vejam você olhar para o canto.
keys-flourish =
    Estas cartelas são para o espectador que conhece a mágica binária. Ele vai procurar chaves que
    dobram, então mostre primeiro uma cartela cuja chave fuja do padrão e deixe que ele desista.
keys-at-most =
    { $key-count ->
        [1] Você nunca tem mais de uma chave para somar.
       *[other] Você nunca tem mais de { WORDS($key-count, form: "feminine") } chaves para somar.
    }

keys-pattern =
    A soma das chaves das cartelas do <i>sim</i> é o segredo. Cada número é formado pegando a maior
    chave que cabe, depois a maior que cabe no que sobra.
keys-mistake-any-keys =
    <b>“Servem quaisquer chaves que deem a soma.”</b> Um número pode ser formado de várias maneiras.
    As cartelas usam só a que começa pela maior chave.
keys-mistake-rule = <b>“As chaves têm de seguir uma regra.”</b> Basta que não deixem lacunas.
keys-topics = Decomposição de números; sequências; algoritmos gulosos, como ao dar troco
keys-reason =
    { $level ->
        [starter] Por que uma das chaves tem de ser 1?
       *[core] Explique por que um jogo com as chaves 1, 2 e 5 não funcionaria.
        [extension]
            Certas chaves formam todos os números até a soma delas, <i>T</i>. Mostre que uma nova
            chave menor ou igual a <i>T</i> + 1 não deixa lacunas.
    }
    .answer =
        { $level ->
            [starter] Não há outro jeito de formar o número 1.
           *[core] As duas primeiras somam só 3, e 5 é grande demais, então nada forma 4.
            [extension]
                Com uma nova chave <i>k</i>, formam-se também os números de <i>k</i> a <i>k</i> +
                <i>T</i>. Eles emendam com os de 1 a <i>T</i> desde que <i>k</i> ≤ <i>T</i> + 1.
        }
