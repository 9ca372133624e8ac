fibonacci-name = cartelas de Fibonacci

fibonacci-sequence =
    Comece com 1 e 2 e vá somando os dois últimos números para obter o seguinte. Esses são os
    <b>números de Fibonacci</b>.
fibonacci-keys =
    { $cards ->
        [1] Deles vem a chave deste jogo: { $keys }.
       *[other] Deles vêm as chaves deste jogo: { $keys }.
    }
fibonacci-greedy =
    Todo inteiro positivo pode ser formado somando números de Fibonacci diferentes. Basta ser guloso
    e
    pegar sempre o maior que couber. Veja o { $secret }:
fibonacci-zeckendorf =
    Essa é a <b>soma de Zeckendorf</b> de { $secret }. Cada número aparece nas cartelas da sua soma
    de Zeckendorf e em nenhuma outra, então a soma das chaves é o próprio número.
fibonacci-neighbours = Nunca duas vizinhas
fibonacci-why-no-neighbours =
    Uma soma gulosa nunca usa duas chaves vizinhas. Duas vizinhas somam o número de Fibonacci
    seguinte; se as duas coubessem, você teria pegado esse número maior no lugar delas.
fibonacci-theorem =
    Pode haver várias maneiras de formar um número com números de Fibonacci, mas só uma não tem
    vizinhos. Esse é o teorema de Zeckendorf, e ele dá uma segunda mágica de brinde. Mostre as
    cartelas em ordem. Depois de qualquer sim, você sabe que a próxima é um não, e pode dizer isso
    antes de seu amigo olhar.

fibonacci-by-hand = Forme cada número até { $max } com as chaves, pegando sempre a maior que couber.
fibonacci-try-neighbours = 2 + 3 = 5. Então por que o 5 não está nas cartelas de chaves 2 e 3?
    .answer =
        Elas são vizinhas. A maior chave que cabe é o próprio 5, então ele está só nessa cartela.
fibonacci-try-sum = Ache a soma de Zeckendorf de { $max }.
    .answer =
        { $key-count ->
            [1] É um número de Fibonacci, então fica sozinho.
           *[other] { $sum }.
        }
fibonacci-try-binary =
    Um jogo binário tem as chaves 1, 2, 4, 8 e assim por diante. De quantas cartelas ele precisa
    para chegar a { $max }?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, contra
                { WORDS($cards, form: "feminine") } deste jogo. As cartelas de Fibonacci desperdiçam
                todo padrão de respostas com dois sins seguidos.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, o mesmo que este jogo. Em jogos
                maiores, o binário usa menos.
        }
fibonacci-slip =
    <b>Dois sins seguidos.</b> Com as cartelas em ordem, isso é impossível. Mostre as duas de novo.
fibonacci-credit =
    Os números levam o nome de Leonardo de Pisa, o Fibonacci, que escreveu sobre eles em 1202;
    estudiosos indianos da poesia já os conheciam séculos antes. O teorema leva o nome de Édouard
    Zeckendorf, médico do exército belga, embora Gerrit Lekkerkerker o tenha publicado primeiro. As
    cartelas seguem a antiga mágica binária, cujo inventor não conhecemos.

fibonacci-flourish =
    Nenhum segredo está em duas cartelas vizinhas. Mostre-as na ordem das chaves e, depois de um
    sim, a próxima é sua. Use-a de um destes dois jeitos.
fibonacci-skip =
    <b>Pule.</b> Jogue-a de lado sem mostrar. Vão jurar que você ignorou metade das cartelas.
    .said = “Já estou captando alguma coisa. Desta aqui nem vamos precisar.”
fibonacci-foretell =
    <b>Preveja.</b> Segure-a contra o peito, anuncie a resposta e só então deixe conferir.
    .said = “Não diga nada. <b>Não</b> está nesta cartela. Pode olhar. Acertei?”
fibonacci-reminder = Com as cartelas em ordem, depois de um sim vem sempre um não.

fibonacci-pattern =
    Cada chave é a soma das duas anteriores, e a soma das chaves das cartelas do <i>sim</i> é o
    segredo. Nenhum número está em duas cartelas vizinhas.
fibonacci-mistake-any-keys =
    <b>“Servem quaisquer chaves que deem a soma.”</b> A maioria dos números pode ser formada de
    várias maneiras. As cartelas usam só a que começa pela maior chave.
fibonacci-mistake-double =
    <b>“As chaves dobram.”</b> No começo, parece. Pergunte quais são as diferenças entre elas.
fibonacci-mistake-ones =
    <b>Começar com 1 e 1.</b> A sequência costuma começar assim, mas uma segunda cartela de chave 1
    nunca seria usada.
fibonacci-topics = Sequências recursivas; números de Fibonacci; algoritmos gulosos
fibonacci-reason =
    { $level ->
        [starter] Observe as chaves em ordem. Como usar duas chaves para achar a seguinte?
       *[core] Nenhum número está em duas cartelas vizinhas. Explique por quê.
        [extension]
            Prove que, depois de tirar o maior número de Fibonacci que cabe, o imediatamente
            anterior não cabe.
    }
    .answer =
        { $level ->
            [starter] Somando as duas.
           *[core]
                Duas chaves vizinhas somam a chave seguinte, que é maior e teria sido escolhida
                antes.
            [extension]
                Se os dois coubessem, caberia também a soma deles, que é o número de Fibonacci
                seguinte. Então o primeiro não seria o maior que cabe.
        }
