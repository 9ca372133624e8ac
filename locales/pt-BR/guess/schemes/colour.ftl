colour-name =
    { $ink ->
       *[colour] cartelas coloridas de base { $base }
        [black] cartelas de formas de base { $base }
    }

colour-disguise =
    { $ink ->
       *[colour] As cores e as formas parecem enfeite, mas são <b>algarismos</b> disfarçados.
        [black] As formas parecem enfeite, mas são <b>algarismos</b> disfarçados.
    }
colour-places =
    No sistema decimal, cada posição vale dez vezes a posição à sua direita. Na <b>base
    { $base }</b>, cada posição vale { WORDS($base, form: "feminine") } vezes a vizinha, e os
    algarismos vão de 0 a { $top }. Veja o { $secret }, que se escreve { $numeral }:
colour-card-for-each-place =
    Há uma cartela para cada posição, e a chave dela é o valor dessa posição. A forma em volta de um
    número mostra qual algarismo ele tem ali. Se o algarismo é 0, o número fica fora da cartela. É
    por isso que o { $secret } está { $where }.
colour-reads-out =
    { $ink ->
       *[colour]
            Assim, seu amigo dita o segredo para você, um algarismo por vez, achando que só está
            dizendo cores.
        [black]
            Assim, seu amigo dita o segredo para você, um algarismo por vez, achando que só está
            dizendo formas.
    }
colour-why-so-few = Por que tão poucas cartelas?
colour-more-answers =
    Uma cartela simples tem duas respostas: sim e não. Uma cartela completa deste tipo tem
    { WORDS($base, form: "feminine") }: uma para cada forma, mais o “não está”. Cada resposta diz
    mais, então você precisa de menos respostas. Com cartelas simples, seriam
    { WORDS($binary, form: "feminine") } perguntas para chegar a { $max }. Com estas, só
    { WORDS($cards, form: "feminine") }.

colour-by-hand-take =
    { $cards ->
        [1] Pegue uma cartela, para a chave { $keys }.
       *[other] Pegue { cards }, para as chaves { $keys }.
    }
colour-by-hand-divide =
    { $cards ->
        [1]
            Divida cada número até { $max } por { $base }. O resto é o algarismo dele na cartela do
            1.
       *[other]
            Divida cada número até { $max } por { $base }. O resto é o algarismo dele na cartela do
            1, e o quociente é o algarismo na cartela do { $base }.
    }
colour-by-hand-write =
    Escreva o número dentro da forma desse algarismo, ou deixe-o de fora se o algarismo for 0. Deve
    ficar assim:
colour-try-missing =
    { $tiny ->
        [yes] Quais números um jogo maior deixaria fora da cartela de chave 1, e por quê?
       *[no] Quais números faltam na cartela de chave 1, e por quê?
    }
    .answer = Os múltiplos de { $base }. Eles não deixam resto, então o algarismo das unidades é 0.
colour-try-more-shapes =
    Suponha que você tivesse { WORDS($base, form: "feminine") } formas para usar. Qual seria a base,
    e até onde chegariam três cartelas?
    .answer = Base { $next }, e até { $next }<sup>3</sup> − 1 = { $reach }.
colour-slip-muddled =
    <b>Você confundiu as formas.</b> Os primeiros números da cartela do 1 servem de lembrete: cada
    um está na forma do seu próprio algarismo.
colour-slip-alike =
    <b>É difícil distinguir as cores.</b> Pergunte a forma. Ela dá sempre o mesmo algarismo.
colour-credit =
    A ideia de usar cores como algarismos vem de Fatin Sezin, que descreveu um jogo de base 4 em
    “Number Guessing” (<i>The Australian Mathematics Teacher</i>, volume 65, número 3, 2009). A
    disposição, as cores e as formas daqui são nossas.

colour-flourish =
    { $ink ->
       *[colour] Com tão poucas cartelas, ninguém suspeita de contas, então fale das cores:
        [black] Com tão poucas cartelas, ninguém suspeita de contas, então fale das formas:
    }
    <i>“Quem escolhe essa costuma ser cheio de segredos.”</i>
colour-biggest-first =
    Comece pela maior chave, enquanto a cabeça está fresca. A última cartela soma no máximo
    { $top }, e sobra tempo para as suas falas.

colour-pattern =
    A chave de cada cartela é { WORDS($base, form: "feminine") } vezes a anterior. A forma indica
    quantas vezes contar a chave, e o total é o segredo. Em cada cartela, as formas vêm em blocos do
    tamanho da chave.
colour-mistake-shapes =
    <b>Somar as chaves e esquecer as formas.</b> Peça que escrevam “algarismo × chave” para cada
    cartela.
colour-mistake-no =
    <b>“Um ‘não’ não diz nada.”</b> Ele é o algarismo 0 e ocupa uma posição, como na base 10.
colour-mistake-digit =
    <b>Usar { $base } como algarismo.</b> Com essa quantidade, troca-se por uma unidade da posição
    seguinte.
colour-topics =
    Valor posicional na base { $base } e na base 10; multiplicação; potências; divisão com resto
colour-reason =
    { $level ->
        [starter] Olhe a cartela de chave 1. O que você percebe nos números que faltam nela?
       *[core] Nenhum múltiplo de { $base } está na cartela de chave 1. Explique por quê.
        [extension]
            Explique por que <i>n</i> cartelas deste tipo nunca distinguem mais de
            { $base }<sup><i>n</i></sup> segredos.
    }
    .answer =
        { $level ->
            [starter] Eles estão na tabuada do { $base }.
           *[core]
                Ele não deixa resto na divisão por { $base }, então seu algarismo das unidades na
                base { $base } é 0.
            [extension]
                Cada cartela tem { $base } respostas possíveis, então há
                { $base }<sup><i>n</i></sup> padrões de respostas, e cada segredo precisa do seu.
        }
