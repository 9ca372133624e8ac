own-name = cartelas do tipo { $scheme }

own-split =
    { $adds ->
       *[yes]
            Cada número foi decomposto em uma soma de chaves e impresso nas cartelas dessas chaves,
            e em nenhuma outra.
        [no]
            Cada número foi decomposto em um produto de chaves e impresso nas cartelas dessas
            chaves, e em nenhuma outra.
    }
own-example = Por exemplo, o { $secret } está { $where }:
own-code = Não há dois números com as mesmas respostas, então elas são um código que dita o segredo.
own-by-hand =
    Copie cada linha em uma cartela, com o menor número no canto superior esquerdo. Este jogo vai
    até { $max }:
own-try-most =
    Quantas chaves, no máximo, você chega a usar? Ache o menor número que precisa de tantas.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. O menor é { $sum }.
own-slip = <b>Você contou um não.</b> Ponha as cartelas do <i>sim</i> em um monte só delas.
own-credit = Este jogo é uma variação de quem o criou.

own-flourish = Ninguém nunca viu estas cartelas, então você pode deixar que sejam examinadas.

own-pattern =
    { $adds ->
       *[yes] A soma das chaves das cartelas do <i>sim</i> é o segredo.
        [no] O produto das chaves das cartelas do <i>sim</i> é o segredo.
    }
own-mistake =
    <b>“O mágico decorou as cartelas.”</b> Deixe um aluno que sabe a regra fazer a mágica na hora.
own-topics = Maneiras de representar números
own-reason = Explique por que dois números não podem estar exatamente nas mesmas cartelas.
    .answer = Eles teriam as mesmas respostas, e o mágico não conseguiria distingui-los.
