binary-name = cartelas binárias

binary-keys =
    { $cards ->
        [1] Aqui a única chave é 1. Um jogo maior teria outras, cada uma o dobro da anterior.
       *[other] Observe as chaves: { $keys }. Cada uma é o dobro da anterior.
    }
binary-powers =
    Números assim são as <b>potências de dois</b>, e têm um talento especial. Todo inteiro positivo
    pode ser formado somando algumas delas, sem repetir nenhuma, <i>de uma única maneira</i>.
binary-ingredients =
    Um número aparece em uma cartela quando precisa da chave dela. Assim, as respostas do seu amigo
    entregam os ingredientes do número, e você só precisa juntá-los.
binary-to-binary = Do número comum para o binário
binary-take-away = Para achar os ingredientes de { $secret }, vá tirando a maior chave que couber:
binary-no-choice =
    Nunca há escolha. As chaves menores que uma chave somam um a menos que ela; então, se você pular
    uma chave que cabe, as menores não conseguem compensar.
binary-write =
    Agora escreva 1 para cada chave que usou e 0 para cada uma que não usou, começando pela maior.
    Esse é o { $secret } em <b>binário</b>, ou base 2. Funciona como os números comuns, só que cada
    posição vale o dobro da posição à sua direita, e não dez vezes:
binary-add-places =
    Some as posições que têm 1. O 2 pequeno mostra que o número está escrito em binário:
binary-spelt-out =
    Essa é a soma que você faz na mágica. Cada sim é um 1 e cada não é um 0, então seu amigo ditou o
    segredo em binário sem saber. Os computadores guardam números inteiros desse jeito.

binary-by-hand = Forme cada número até { $max } somando chaves, sem repetir nenhuma.
binary-try-odd = Olhe a cartela de chave 1. O que os números dela têm em comum, e por quê?
    .answer =
        São todos ímpares. Todas as potências de dois maiores são pares, então não dá para formar um
        ímpar sem o 1.
binary-try-fewer =
    Alguma mágica conseguiria achar um número de 1 a { $reach } com apenas { cards } e respostas de
    sim ou não?
    .answer =
        Não. Cada cartela dobra o número de maneiras de responder, então há só
        2<sup>{ $cards }</sup> = { $ways } maneiras. Alguns números teriam as mesmas respostas.
binary-slip =
    <b>Você somou um não.</b> Ponha as cartelas do <i>sim</i> em um monte só delas. Se você errou
    pelo valor exato de uma chave, essa cartela é a culpada.
binary-credit =
    Gottfried Leibniz publicou um estudo da aritmética binária em 1703. A mágica ainda serve de
    ganha-pão: Giuseppe Polone a apresenta nas ruas de Nápoles, com cartelas que vão até 60.

binary-flourish =
    Muita gente já viu estas cartelas em um kit de mágica infantil e fica esperando você olhar para
    o canto. Então nunca deixe que vejam você olhar.
    { $subject ->
        [day] Entregue as { WORDS($cards, form: "feminine") } cartelas dos dias, sem as dos meses,
       *[other] Entregue todas as cartelas,
    }
    peça de volta as que <i>não</i> têm { noun.the } e subtraia as chaves delas de { $total }.
    Parece que você trabalha com as cartelas que não dizem nada.

binary-pattern =
    As chaves dobram de uma cartela para a outra, e a soma das chaves das cartelas do <i>sim</i> é o
    segredo. Em cada cartela, os números vêm em blocos do tamanho da chave, com saltos do mesmo
    tamanho.
binary-mistake-twos =
    <b>“As chaves vão de dois em dois.”</b> Os alunos esperam 6 depois de 4. Peça que formem 6 com
    as chaves que já têm e que achem o primeiro número que não conseguem formar.
binary-mistake-twice =
    <b>“Posso usar uma chave duas vezes.”</b> Cada cartela recebe uma só resposta. Duas chaves
    iguais podem ser trocadas pela seguinte.
binary-mistake-ten =
    <b>Ler o binário 10 como “dez”.</b> Diga “um, zero” e escreva o valor de cada posição acima dos
    algarismos.
binary-topics =
    Valor posicional, potências de dois e números binários; como os computadores representam dados
binary-reason =
    { $level ->
        [starter] Observe as chaves. Como se passa de cada chave para a seguinte?
       *[core] Todos os números da cartela de chave 1 são ímpares. Explique por quê.
        [extension] Prove que duas escolhas diferentes de chaves nunca têm a mesma soma.
    }
    .answer =
        { $level ->
            [starter] Dobrando.
           *[core]
                Todas as outras chaves são pares, então a soma delas é par. Um número é ímpar
                exatamente quando usa o 1.
            [extension]
                Tome a maior chave que está em uma escolha e não na outra. Todas as menores juntas
                somam um a menos que ela, então a outra escolha não consegue alcançá-la.
        }
