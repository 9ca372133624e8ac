base-name = cartelas de base { $base }

base-ordinary = No sistema decimal, cada posição vale dez vezes a posição à sua direita.
base-ten =
    Por isso se diz que estão na <b>base 10</b>, e estas cartelas apenas perguntam os algarismos do
    número do seu amigo. Veja o { $secret }:
base-other =
    O dez não tem nada de especial. Na <b>base { $base }</b>, cada posição vale
    { WORDS($base, form: "feminine") } vezes a vizinha, e os algarismos vão de 0 a { $top }.
base-letters =
    { $base ->
        [11] Cada algarismo deve ser um só símbolo, então as letras ajudam: A vale 10.
        [12] Cada algarismo deve ser um só símbolo, então as letras ajudam: A vale 10 e B vale 11.
       *[other]
            Cada algarismo deve ser um só símbolo, então as letras ajudam: A vale 10, B vale 11, e
            assim por diante.
    }
base-here-is = Veja o { $secret }, que se escreve { $numeral }:
base-one-question =
    Cada cartela faz uma pergunta, como “O algarismo das unidades é 1?”. A chave dela é esse
    algarismo vezes o valor da posição. Assim, o { $secret } está { $where }, e a soma das chaves
    recompõe o número, posição por posição.
base-why-so-many = Por que { WORDS($top, form: "feminine") } cartelas para cada posição?
base-card-for-each-digit =
    Uma posição pode ter { WORDS($base) } algarismos diferentes, mas uma cartela só aceita sim ou
    não. Então cada algarismo ganha a sua, menos o 0, que não precisa: se seu amigo disser não a
    todas as cartelas de uma posição, o algarismo só pode ser 0. São { $base } − 1 = { $top }
    cartelas por posição, e nunca há mais de um sim entre elas.
base-empty-cards =
    Este jogo termina no { $max }, então algumas cartelas da posição mais alta ficariam vazias e
    foram deixadas de fora.
base-place-worth = Valor da posição
base-keys-of-place = Chaves das cartelas
base-three-names =
    Na base 3, as duas cartelas de uma posição costumam se chamar <b>A</b> (algarismo 1) e <b>B</b>
    (algarismo 2). Assim, a cartela 1A tem chave 1, a 1B tem chave 2, a 3A tem chave 3, e assim por
    diante. Com esses nomes, o { $secret } está em { $names }.

base-by-hand-split =
    Decomponha cada número até { $max } em grupos completos de { $base } e no que sobra.
base-by-hand-write =
    Escreva o número na cartela de cada parte, a não ser que ela seja 0. Deve ficar assim:
base-try-slip =
    Seu amigo diz sim à cartela de chave 1 e à cartela de chave 2. Como você sabe que ele se
    enganou?
    .answer =
        As duas perguntam sobre as unidades, e esse algarismo não pode ser 1 e 2 ao mesmo tempo.
base-try-expand = Escreva { $secret } como uma soma de algarismos vezes os valores das posições.
    .answer = { $secret } = { $expansion }.
base-try-convert = Escreva { $secret } na base { $base }.
    .answer = { $numeral }, porque { $secret } = { $expansion }.
base-try-binary =
    Um jogo binário tem as chaves 1, 2, 4, 8 e assim por diante. De quantas cartelas ele precisa
    para chegar a { $max }? Usa menos que este jogo?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, menos que as
                { WORDS($cards, form: "feminine") } deste jogo. Nenhuma base usa menos cartelas que
                a binária.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, o mesmo que este jogo. Nenhuma base
                usa menos cartelas que a binária.
        }
base-slip =
    <b>Dois sins na mesma posição.</b> Isso não pode estar certo, então mostre de novo as duas
    cartelas.
base-credit =
    As cartelas tradicionais são binárias. O artigo de Guglielmo Vesco <i>Guess my number! From
    binary magic to general bases</i> (arXiv:2510.01844) desenvolve a mágica para todas as bases e conta as cartelas de
    que cada uma precisa.

base-flourish =
    As cartelas formam famílias, uma para cada posição: { $families }. Um segredo está em no máximo
    uma cartela de cada família. Mantenha-as em ordem e, depois de um sim, erga você as outras
    daquela família: <i>“Não me diga. Nesta aqui não está, certo?”</i> Você acerta sempre.

base-pattern =
    A soma das chaves das cartelas do <i>sim</i> é o segredo. As cartelas vêm em famílias de
    { WORDS($top, form: "feminine") }, uma família para cada posição da base { $base }, e nenhum
    número está em duas cartelas da mesma família.
base-mistake-any-keys =
    <b>“Servem quaisquer chaves que deem a soma.”</b> Só pode haver uma chave de cada posição. Peça
    que comecem pela maior chave que cabe.
base-mistake-digit =
    <b>Usar { $base } como algarismo.</b> Na base { $base }, essa quantidade de uma posição forma
    uma unidade da seguinte.
base-mistake-zeros =
    <b>Esquecer os zeros.</b> Uma posição sem nenhum sim ainda precisa do seu 0 na escrita do
    número.
base-topics =
    { $base ->
        [10] Valor posicional; potências de dez; divisão com resto
       *[other] Valor posicional na base { $base } e na base 10; potências; divisão com resto
    }
base-reason =
    { $level ->
        [starter] Olhe a cartela de chave 1. Como se passa de cada número dela para o seguinte?
       *[core]
            Nenhum número está ao mesmo tempo na cartela de chave 1 e na de chave 2. Explique por
            quê.
        [extension]
            Explique por que a base <i>b</i> precisa de <i>b</i> − 1 cartelas para cada posição, e
            não de <i>b</i>.
    }
    .answer =
        { $level ->
            [starter] Somando { $base }.
           *[core]
                Elas têm os números que deixam resto 1 e os que deixam resto 2 na divisão por
                { $base }. Nenhum número deixa os dois.
            [extension]
                Cada algarismo de 1 a <i>b</i> − 1 precisa do seu próprio sim. O algarismo 0
                dispensa cartela, pois é indicado por um não a todas as outras.
        }
