worksheet-box = quadro para uma chave e seus números
worksheet-boxes = Um quadro embaixo de cada uma das chaves { $keys }.
worksheet-gap = lacuna

worksheet-range = Nossas cartelas vão de 1 a { $max }.
worksheet-even-suits = Sem mentiras, cada naipe está em um número par de cartelas do <i>sim</i>.
worksheet-keys =
    { $cards ->
        [1] A chave é <b>{ $keys }</b>.
       *[other] As chaves são <b>{ $keys }</b>.
    }
worksheet-prime-keys = As chaves são os primos e as potências de primos: <b>{ $keys }</b>.
worksheet-rule-shapes = A forma indica quantas vezes contar a chave da cartela. Depois some.
worksheet-rule-add =
    { $level ->
        [starter] Some as chaves das cartelas do <i>sim</i> para achar o segredo.
       *[other] Cada número está nas cartelas cujas chaves, somadas, dão esse número.
    }
worksheet-rule-biggest =
    Para achar as cartelas de um número, comece sempre pela maior chave que cabe.
worksheet-rule-multiply =
    { $level ->
        [starter] Multiplique as chaves das cartelas do <i>sim</i> para achar o segredo.
       *[other]
            Cada número está nas cartelas cujas chaves, multiplicadas, dão esse número, com uma só
            chave para cada primo.
    }
worksheet-no-key = não tem

worksheet-magician =
    { $level ->
        [starter] Faça a mágica! { CAPITAL(noun.my) } está { $where }, e em nenhuma outra.
       *[other] { CAPITAL(noun.the) } do seu amigo está { $where }, e em nenhuma outra.
    }
worksheet-magician-shapes =
    { $level ->
        [starter] Faça a mágica! { CAPITAL(noun.my) } só aparece { $where }.
       *[other] { CAPITAL(noun.the) } do seu amigo aparece apenas { $where }.
    }
worksheet-magician-suits =
    { $level ->
        [starter]
            Faça a mágica! { CAPITAL(noun.my) } está { $where }, e em nenhuma outra cartela com
            chave.
       *[other]
            { CAPITAL(noun.the) } do seu amigo está { $where }, e em nenhuma outra cartela com
            chave.
    }
worksheet-what-is-it = Qual é?

worksheet-liar =
    Seu amigo mente uma vez. Ele diz sim às cartelas marcadas com { $marked }, e não às outras.
worksheet-which-lie = Em qual cartela ele mentiu?
worksheet-which-secret = Qual é { noun.the } dele?
worksheet-liar-working = Esses naipes dão ímpar. Então { $sum }
worksheet-check-cards =
    { $level ->
        [starter] Olhe as cartelas de um só naipe. Circule o naipe das que têm { entry.the-bold }:
       *[other]
            As cartelas de um só naipe são de verificação. Circule o naipe das que devem ter
            { entry.the-bold }:
    }
worksheet-odd-suits =
    Um mentiroso diz sim às cartelas marcadas com { $marked }. Circule cada naipe que aparece um
    número ímpar de vezes:
worksheet-check-cards-working = Os naipes que dão ímpar nas cartelas com chave de { $sum }
worksheet-odd-suits-working = Há { $counts }.

worksheet-draw-shapes =
    Desenhe a forma que { entry.the-bold } tem em cada cartela, ou faça um traço:
worksheet-has-shape = { $key }: { hue }
worksheet-has-dash = { $key }: traço
worksheet-ring-keys = Circule as chaves das cartelas que têm { entry.the-bold }:
worksheet-write-keys = Escreva as chaves das cartelas que têm { entry.the-bold }.

worksheet-to-code =
    O código de um número tem um algarismo por cartela, começando pela maior chave: 1 se ele está na
    cartela e 0 se não está. Escreva o código de <b>{ $secret }</b>.
worksheet-to-primes =
    Escreva <b>{ $secret }</b> como produto de primos, usando potências quando puder.
worksheet-to-binary = Escreva <b>{ $secret }</b> em binário.
worksheet-to-base = Escreva <b>{ $secret }</b> na base { $base }.
worksheet-to-large-base =
    Escreva <b>{ $secret }</b> na base { $base }, com letras para os algarismos acima de 9 (A vale
    10).
worksheet-from-code = Qual número tem o código <b>{ $written }</b>?
worksheet-to-ordinary = Escreva <b>{ $written }</b> na forma usual.

worksheet-gaps =
    { $level ->
        [starter] Alguns números se apagaram! Complete este pedaço da cartela de chave { $key }:
       *[other] Complete esta sequência de números da cartela de chave { $key }:
    }
worksheet-gaps-in-shapes =
    { $level ->
        [starter] Complete. Estes números ficam em { hue.plural } na cartela do { $key }:
       *[other] Complete esta sequência de { hue.plural } da cartela de chave { $key }:
    }
worksheet-misprint =
    { $level ->
        [starter] Circule o único número que não deveria estar na cartela de chave { $key }:
       *[other] Circule o intruso nesta sequência de números da cartela de chave { $key }:
    }
worksheet-misprint-in-shapes =
    { $level ->
        [starter] Circule o único que não fica em { hue.a } na cartela do { $key }:
       *[other] Circule o intruso nesta sequência de { hue.plural } da cartela de chave { $key }:
    }
worksheet-belongs = Ele fica { $where }.

worksheet-build =
    { $level ->
        [starter]
            Faça suas cartelas. Escreva cada número de { $from } a { $to } nos quadros certos.
       *[other]
            Faça as cartelas: escreva cada número de { $from } a { $to } em todos os quadros em que
            ele entra.
    }
worksheet-build-in-shapes =
    Faça as cartelas: escreva cada número de { $from } a { $to } nos quadros em que ele entra,
    dentro da forma certa.
worksheet-head-the-boxes = Anote a chave de cada quadro que usar.
worksheet-spare-boxes = Podem sobrar quadros.
worksheet-box-heading = Chave { $key }
worksheet-box-answer = Chave { $key }: <b>{ $numbers }</b>
worksheet-shape-box-answer = Chave { $key }, { hue }: <b>{ $numbers }</b>

worksheet-how-many =
    De quantas cartelas um jogo como o nosso precisa para chegar até <b>{ $reach }</b>?
worksheet-how-many-binary =
    Outro jogo, mais simples, só tem chaves que dobram: 1, 2, 4, 8 e assim por diante. De quantas
    cartelas ele precisa para chegar até <b>{ $reach }</b>?
worksheet-no-empty-cards = Não conte cartelas vazias.
worksheet-how-many-working = As chaves são { $keys }.
worksheet-best-base =
    Cartelas simples, de sim ou não, podem ser feitas em qualquer base. Na base dez, as chaves
    seriam de 1 a 9, depois 10, 20, 30 e assim por diante. De quantas chaves cada base abaixo
    precisa para chegar até <b>{ $reach }</b>? Qual é a melhor (usa menos)?
worksheet-base-label = Base { $base }:
worksheet-best-label = Melhor:
worksheet-best-base-answer = <b>{ $counts }, base 2</b>
worksheet-best-base-working = Chaves em cada posição: { $sums }.
