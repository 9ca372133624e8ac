prime-name = cartelas de primos

prime-blocks =
    Um <b>número primo</b> é um natural maior que 1 que só é divisível por 1 e por ele mesmo. Os
    primos são os tijolos da multiplicação: todo natural maior que 1 é primo ou é um produto de
    primos, <i>de uma única maneira</i>, sem contar a ordem. Essa é a <b>fatoração única</b>. Por
    exemplo:
prime-by-itself = { $secret } é primo, um tijolo sozinho.
prime-pieces =
    Multiplique primeiro os tijolos iguais, de modo que 2 × 2 conte como um só pedaço, 4. Esses
    pedaços são as chaves, então o { $secret } está { $where }. Nenhum outro número tem exatamente
    esses pedaços, e o produto deles é o próprio número.
prime-powers = Por que as potências de primos têm cartelas próprias
prime-exact-power =
    Imagine que houvesse só uma cartela para cada primo, com todos os múltiplos dele. Então 2 e
    2<sup>2</sup> teriam as mesmas respostas, e não daria para distingui-los. Você precisa saber
    <i>quantas vezes</i> cada primo é usado. Por isso cada potência de primo tem uma cartela, e cada
    número entra na cartela da potência exata que contém.
prime-twelve =
    É por isso que 12 = 2<sup>2</sup> × 3 está { $where }, e não na cartela do 2, apesar de ser par.
prime-no-card = O número que fica de fora
prime-one =
    O número 1 não tem fatores primos, então não aparece em lugar nenhum. Se seu amigo disser não a
    todas as cartelas, o segredo é 1.
prime-nobody = Por que ninguém apresenta esta mágica
prime-never-run-out = Cada primo precisa de uma cartela, e os primos nunca acabam.
prime-against-binary =
    { $fewer ->
       *[yes]
            Este jogo usa { cards } para chegar a { $max }, enquanto o binário usa
            { WORDS($binary, form: "feminine") }.
        [no] Este jogo usa { cards } para chegar a { $max }, e um intervalo maior pede muitas mais.
    }
prime-lone-cards =
    { $cards ->
        [1]
            Além disso, uma cartela tem um único número, e perguntar “É o { $key }?” não é bem ler
            mentes.
       *[other]
            Além disso, { cards } têm um único número, e perguntar “É o { $key }?” não é bem ler
            mentes.
    }
prime-poor-magic = Como mágica, é fraca, mas é um belo retrato de como os números são construídos.

prime-by-hand-take = Pegue uma cartela para cada primo ou potência de primo até { $max }: { $keys }.
prime-by-hand-split =
    Deixe o 1 de fora. Decomponha os outros números em primos e multiplique os primos iguais.
prime-by-hand-write = Escreva o número na cartela de cada pedaço. Deve ficar assim:
prime-try-both = Um número pode estar na cartela do 2 e também na do 4?
    .answer =
        Não. A primeira quer dizer que o 2 é usado exatamente uma vez, e a segunda, exatamente duas.
prime-try-one-card = Quais números estão em exatamente uma cartela?
    .answer = As próprias chaves: os primos e as potências de primos.
prime-try-most =
    Em quantas cartelas, no máximo, um mesmo número aparece? Ache o menor número em que isso ocorre.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. O menor é { $sum }.
prime-slip-added = <b>Você somou.</b> Nestas cartelas, as chaves são multiplicadas.
prime-slip-divide =
    <b>Ele respondeu a “É divisível?”.</b> Ele deve procurar o número na cartela, e não fazer a
    conta.
prime-credit =
    Os fatos sobre primos por trás destas cartelas estão nos <i>Elementos</i> de Euclides, de cerca
    de 300 a.C. Carl Friedrich Gauss enunciou e demonstrou a fatoração única em 1801. As cartelas
    seguem a antiga mágica binária, cujo inventor não conhecemos.

prime-flourish =
    Ninguém aguenta ver { cards }, uma por uma. Espalhe-as na mesa, ou distribua-as pela plateia, e
    peça só as que têm { noun.the }. Não vai passar de { WORDS($most, form: "feminine") }. Se não
    acharem nenhuma, é { entry.the }, e você tem um milagre.

prime-pattern =
    As chaves são os primos e suas potências, e o produto das chaves das cartelas do <i>sim</i> é o
    segredo. Todo número de uma cartela é múltiplo da chave, mas nem todo múltiplo está nela.
prime-mistake-even =
    <b>“Todo número par está na cartela do 2.”</b> Só os que têm exatamente um fator 2. Pergunte
    onde foi parar o 4.
prime-mistake-one =
    <b>“1 é primo.”</b> Se fosse, poderia ser usado quantas vezes se quisesse, e a fatoração não
    seria única.
prime-mistake-power = <b>“2<sup>3</sup> é 6.”</b> Escreva todos os fatores antes de usar potências.
prime-topics = Divisores, múltiplos e primos; decomposição em fatores primos e potenciação
prime-reason =
    { $level ->
        [starter]
            Olhe uma cartela com mais de um número. O que todos os números dela têm a ver com a
            chave?
       *[core] 4 não é primo. Explique por que ele precisa de uma cartela própria.
        [extension]
            Explique por que nenhuma quantidade fixa destas cartelas daria conta de todos os números
            naturais.
    }
    .answer =
        { $level ->
            [starter] Todos estão na tabuada da chave.
           *[core]
                Sem ela, 2 e 4 teriam as mesmas respostas. É preciso saber quantas vezes cada primo
                é usado.
            [extension]
                Cada primo está só na própria cartela, então cada um exige uma cartela nova, e
                existem infinitos primos.
        }
