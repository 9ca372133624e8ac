balanced-name = cartelas de balança
balanced-sign =
    { $digit ->
        [1] some a chave
       *[2] subtraia
    }
balanced-balance = Um pacote de { $secret } em uma balança, equilibrado por pesos: { $sum }.

balanced-weights =
    Pense nas chaves { $keys } como pesos de uma balança, e no segredo como um pacote no prato
    esquerdo. Um peso à direita conta <i>a favor</i> do pacote. Um peso ao lado do pacote conta
    <i>contra</i>, como um <b>número negativo</b>. Veja o { $secret }:
balanced-shapes =
    Há uma cartela para cada peso, e a forma de um número diz em que prato esse peso vai. Se o peso
    não é usado, o número fica fora da cartela. Assim, o { $secret } está { $where }.
balanced-tripling =
    Os pesos 1 e 3 equilibram tudo até 4. O próximo pode chegar a 9, pois tirando 4 ele volta a 5.
    Então cada chave pode ser o triplo da anterior. Esse jeito de escrever números se chama
    <b>ternário balanceado</b>.
balanced-last-key = Este jogo termina antes, então basta que a última chave seja { $key }.
balanced-by-hand =
    Pegue { cards } e escreva uma chave em cada canto superior esquerdo: { $keys }. Forme com as
    chaves cada número até { $max }. Escreva-o na cartela de cada chave usada, com uma forma se você
    a soma e com outra se a subtrai. Deve ficar assim:
balanced-slip = <b>Você somou em vez de subtrair.</b> Aí o erro é o dobro dessa chave.
balanced-credit =
    Estas chaves resolvem o problema dos quatro pesos que pesam tudo de 1 a 40. Fibonacci o propôs
    em 1202, e ele leva o nome de Claude-Gaspard Bachet, que o publicou no século XVII.

balanced-flourish =
    Quem conhece as cartelas clássicas vai somar suas chaves e errar. Deixe tentar, e depois diga a
    resposta certa.
balanced-script-mend-sum =
    Se você já disse a resposta errada, peça a certa. Procure-a cartela por cartela e pare naquela
    em que a pessoa se enganou.

balanced-method-digits =
    Comece pela maior chave. Em cada cartela que tem { noun.secret }, pegue a chave: { $counts }.
balanced-method-digit =
    { $digit ->
        [1] some se for { hue.a }
       *[2] subtraia se for { hue.a }
    }
balanced-young-add =
    Comece pela maior chave. Some ou subtraia cada chave, conforme a forma. Esse é o segredo!
balanced-young-why-keys =
    Cada número é feito somando algumas chaves e subtraindo outras. As formas dizem quais.
balanced-home-why-add =
    As chaves são como pesos de uma balança. Cada número é feito somando algumas e subtraindo
    outras, e as formas dizem quais.

balanced-slide-weights = As chaves são pesos de uma balança
balanced-slide-pans = Um peso ao lado do pacote é subtraído.
balanced-slide-add-keys = Estas recebem um sim. Some ou subtraia as chaves.
balanced-slide-biggest-key =
    Comece pela maior chave. Use-a só se as menores juntas não bastarem. Se passar, o que falta é
    negativo: subtraia uma chave.
balanced-table-take-away = Use
balanced-slide-notation =
    { $kind ->
        [keys] De números a chaves, e de volta
       *[other] Números escritos com sinais
    }
balanced-slide-written =
    { $kind ->
        [keys] As chaves
       *[other] Os sinais
    }
balanced-slide-to-base = Faça uma coluna para cada chave.
balanced-slide-from-columns = Ponha cada sinal sob a sua chave, da maior para a menor, e calcule.
balanced-slide-build-split = Forme cada número de 1 a { $last } somando e subtraindo chaves.
balanced-slide-build-write-shapes =
    Escreva-o na cartela de cada chave, com a forma de somar ou a de subtrair.

balanced-pattern =
    Uma forma indica que a chave é somada, e a outra, que é subtraída. O total é o segredo. As
    chaves mais que dobram, porque as pequenas também podem subtrair.
balanced-lesson-aim-most =
    { $level ->
        [starter] A maioria consegue formar um número somando algumas chaves e subtraindo outras.
       *[core]
            A maioria consegue somar e subtrair passando pelo zero, para formar qualquer número com
            as chaves.
        [extension] A maioria consegue escrever positivos e negativos em ternário balanceado.
    }
balanced-lesson-biggest-key =
    “Quero pesar { $secret }. Os pesos menores bastam, ou preciso deste? Passei? Quanto?”
balanced-lesson-apparatus =
    Use uma balança de verdade com torres de cubos, ou dê cada salto em uma reta numérica com
    negativos.
balanced-lesson-double-range =
    Que números negativos as chaves formam? (O oposto de cada um das cartelas: troque todos os
    sinais.)
balanced-lesson-invent-keys =
    Outros quatro pesos superariam 1, 3, 9 e 27? (Não. Cada um tem três lugares, o que dá 81 jeitos:
    40 positivos, 40 negativos e o zero.)
balanced-mistake =
    <b>“Não dá para usar uma chave maior que o número.”</b> Dá, e depois se volta: 2 é 3 − 1.
balanced-second-mistake =
    <b>“−4 é maior que −1.”</b> Mostre os dois na reta numérica. −4 quer dizer que passamos 4.
balanced-topics =
    Números negativos; adição e subtração passando pelo zero; potências de 3; equilíbrio
balanced-plenary-reach = Como a mágica poderia ir mais longe?
balanced-plenary-reach-any =
    Para passar da soma das chaves é preciso outra, que pode ser o dobro dessa soma mais um.
balanced-plenary-million = Quantos pesos são necessários para equilibrar qualquer valor até mil?
    .answer = Sete: 1, 3, 9, 27, 81, 243 e 729. Juntos, somam { GROUPED(1093) }.

balanced-worksheet-rule-add = A forma de um número diz se a chave da cartela é somada ou subtraída.
balanced-worksheet-rule-biggest = Use uma chave só se as menores juntas não bastarem.
balanced-worksheet-to-base =
    Escreva <b>{ $secret }</b> com um sinal por chave, da maior para a menor: + para somar, − para
    subtrair e 0 para não usar.
balanced-worksheet-to-ordinary = Que número tem os sinais <b>{ $written }</b>?
balanced-puzzle-weights =
    Há um pacote de <b>{ $secret }</b> g no prato esquerdo. Seus pesos são de { $keys } g. Onde
    devem ficar para equilibrá-lo?
    .answer =
        <b>{ $terms }</b>{"\u2003"}À direita: { $added }. { $count ->
            [0] Nenhum ao lado do pacote.
           *[other] Ao lado do pacote: { $taken }.
        }
balanced-puzzle-negative = Forme <b>−{ $secret }</b> com as chaves, sem repetir nenhuma.
    .answer = <b>{ $opposite }</b>{"\u2003"}Troque todos os sinais de { $terms }.
balanced-puzzle-heaviest =
    Você tem <b>{ $count }</b> pesos: 1, 3, 9 etc., cada um o triplo do anterior. Qual é o pacote
    mais pesado que eles equilibram?
    .answer = <b>{ $reach }</b>{"\u2003"}Some todos.
balanced-reason =
    { $level ->
        [starter] Não há chave 2. Como as cartelas formam o 2?
       *[core] As chaves 1 e 3 chegam a 4. Explique por que a próxima pode ser 9, mas não 10.
        [extension]
            Explique por que <i>n</i> pesos nunca equilibram mais de (3<sup><i>n</i></sup> − 1) ÷ 2
            pacotes diferentes.
    }
    .answer =
        { $level ->
            [starter] Somando o 3 e subtraindo o 1.
           *[core] O próximo a formar é o 5, e dá para tirar no máximo 4. 9 − 4 é 5, mas 10 − 4 é 6.
            [extension]
                Cada um tem três lugares, então há 3<sup><i>n</i></sup> jeitos. Um dá zero, e os
                outros formam pares de positivo e negativo.
        }
