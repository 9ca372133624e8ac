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
slide-add-keys = Estas recebem um sim. Some as chaves.
slide-multiply-keys = Estas recebem um sim. Multiplique as chaves.
slide-count-keys = A forma { entry.of } indica quantas vezes contar a chave
slide-split = Agora ao contrário: onde entra o { $secret }?
slide-biggest-key = Qual é a maior chave que cabe? Quanto sobra?
slide-biggest-key-times = Qual é a maior chave que cabe? Quantas vezes? Quanto sobra?
slide-checks = Quais naipes dão ímpar nas chaves { entry.of }?
slide-checks-answer =
    { $count ->
        [0] Nenhum, então não entra em cartela de verificação.
        [1] Só { $suits }, então entra também nessa cartela de verificação.
       *[other] { $suits }, então entra também nessas cartelas de verificação.
    }
slide-lie = Um mentiroso diz sim a estas. Em qual mentiu?
slide-lie-answer = { $counts }: os ímpares apontam a cartela <b>{ $suits }</b>.

slide-build = Faça suas cartelas
slide-build-split = Decomponha em chaves cada número de 1 a { $last }.
slide-build-write = Escreva o número na cartela de cada chave. Podem sobrar espaços.
slide-build-write-shapes = Escreva o número nas cartelas. A forma indica quantas vezes usou a chave.
slide-build-checks = Conte os naipes. Se um der ímpar, escreva na cartela de verificação dele.
slide-build-test = Teste com outra dupla. Se der errado, cace o erro!
slide-yes-key = S
slide-no-key = N
