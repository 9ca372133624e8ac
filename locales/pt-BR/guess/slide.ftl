slide-invite = { think-of }.
slide-keep-secret = Guarde segredo!
slide-may-lie = Você pode mentir uma vez!
slide-choose = Escolha { noun.a }
slide-verdict = Estou lendo sua mente…

slide-hunt = Descubra o padrão
slide-notice = O que você percebe nas cartelas?
slide-swap = E se cada { noun } representar um número?
slide-colours =
    { $ink ->
       *[colour] Siga as cores de uma cartela. Qual é o padrão?
        [black] Siga as formas de uma cartela. Qual é o padrão?
    }
slide-one-card = Quais números estão em uma só cartela?
slide-own-cards = Olhe todas as suas cartelas.
slide-count-suits = Escolha { noun.a }. Conte cada naipe nas cartelas em que aparece.
slide-find-cards = Em quais cartelas está { entry.the }?
slide-corners = Como formar { $secret } com estas cartelas?
slide-test-idea = Teste sua ideia com { before-entry }{ $entry }. O segredo está no próximo slide.

slide-halves = Cada cartela esconde metade do que aparece
slide-one-place = No fim, só sobra o segredo.
slide-keys =
    { $subject ->
        [number] O primeiro número de cada cartela é a chave
        [day] O primeiro número de cada cartela é a chave
       *[other] A chave é o número d{ o } primeir{ o } { noun } da cartela
    }
slide-keys-and-checks = Cartelas com dois ou mais naipes têm chave
slide-keys-double = Cada chave é o dobro da anterior
slide-keys-times = Cada chave é { WORDS($base, form: "feminine") } vezes a anterior
slide-keys-families = Cada família de chaves é { WORDS($base, form: "feminine") } vezes a anterior
slide-keys-own = As chaves não deixam lacunas
slide-keys-own-rule =
    A primeira é 1. Cada uma das outras é, no máximo, o total das anteriores mais um.
slide-fibonacci = As chaves são os números de Fibonacci
slide-fibonacci-rule =
    Duas chaves vizinhas, somadas, dão a seguinte. Por isso, nenhum número precisa de duas vizinhas.
slide-primes = As chaves são os primos e suas potências
slide-what-a-prime-is = Um <b>primo</b> aparece em só duas tabuadas, a dele e a do 1:
slide-what-a-power-is = Multiplique um primo por ele mesmo para obter suas <b>potências</b>:
slide-add-keys = Estas recebem um sim. Some as chaves.
slide-multiply-keys = Estas recebem um sim. Multiplique as chaves.
slide-count-keys = A forma { entry.of } indica quantas vezes contar a chave
slide-split = Agora ao contrário: onde entra o { $secret }?
slide-biggest-key = Qual é a maior chave que cabe? Quanto sobra?
slide-biggest-key-times = Qual é a maior chave que cabe? Quantas vezes? Quanto sobra?
slide-biggest-factor =
    Qual é a maior chave que o divide sem deixar resto? Divida por ela. Quanto dá?
slide-checks = Quais naipes dão ímpar nas chaves { entry.of }?
slide-checks-answer =
    { $count ->
        [0] Nenhum, então não entra em cartela de verificação.
        [1] Só { $suits }, então entra também nessa cartela de verificação.
       *[other] { $suits }, então entra também nessas cartelas de verificação.
    }
slide-lie = Um mentiroso diz sim a estas. Em qual mentiu?
slide-lie-answer = { $counts }: os ímpares apontam a cartela <b>{ $suits }</b>.
slide-catch = Descobrir a mentira
slide-notation =
    { $kind ->
        [binary] Escrever números em binário
       *[base] Escrever números na base { $base }
        [code] Escrever números em código
        [factors] Escrever números com fatores primos
        [keys] Dos números às chaves, e vice-versa
    }
slide-written =
    { $kind ->
        [binary] Em binário
       *[base] Na base { $base }
        [code] Código
        [factors] Em fatores primos
        [keys] Chaves
    }
slide-number = Número
slide-to-binary =
    Faça uma coluna por chave, da maior para a menor. Ponha 1 se usar a chave e 0 se não usar.
slide-to-base =
    Cada coluna vale { WORDS($base, form: "feminine") } vezes a da direita. Anote quantas vezes usa
    cada uma.
slide-small-base = O { $base } pequeno indica a base.
slide-to-primes =
    Divida pelo menor primo que não deixa resto, até chegar a 1. Depois junte os primos iguais: cada
    potência é uma chave.
slide-from-columns =
    Ponha cada algarismo na sua coluna, com o último à direita. Multiplique cada um pela coluna e
    some.
slide-from-primes =
    O expoente diz quantas vezes o primo se repete. Calcule cada potência e multiplique os
    resultados.
slide-reach = Até onde as cartelas chegam?
slide-reach-how = Liste as chaves sem passar do número. Cada chave é uma cartela.
slide-computers = Por que os computadores fazem isso
slide-computers-problem =
    Um risco no disco ou um chiado na linha pode transformar um 1 em 0. Isso é uma mentira.
slide-computers-cure =
    Por isso, os computadores enviam dígitos verificadores, como nossas cartelas de verificação. Os
    totais ímpares apontam o dígito errado, que é corrigido sem perguntar de novo.
slide-computers-credit = Richard Hamming publicou a ideia em 1950.

slide-build = Faça suas cartelas
slide-build-split = Decomponha em chaves cada número de 1 a { $last }.
slide-build-write = Escreva o número na cartela de cada chave. Podem sobrar espaços.
slide-build-write-shapes = Escreva o número nas cartelas. A forma indica quantas vezes usou a chave.
slide-build-checks = Conte os naipes. Se um der ímpar, escreva na cartela de verificação dele.
slide-build-test = Teste com outra dupla. Se der errado, cace o erro!
slide-yes-key = S
slide-no-key = N
