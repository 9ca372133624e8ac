plenary-reach = Como fazer a mágica chegar até { $next }?
plenary-reach-known =
    { $new ->
       *[yes] É preciso uma cartela nova: o { $next } fica { $where }.
        [no] Não é preciso cartela nova: o { $next } fica { $where }.
    }
plenary-reach-any =
    Decomponha { $next } em chaves, criando uma cartela nova se for preciso, e escreva-o em cada
    uma.
plenary-reach-window =
    { $full ->
       *[yes]
            A grade não tem espaço para o { $next }. Ela precisa dobrar de tamanho, com mais uma
            cartela, e todas as janelas têm de ser refeitas.
        [no]
            Escreva { $next } no espaço dele, na cartela sem janelas, e acrescente-o à lista de cada
            cartela que o mostra.
    }
plenary-reach-lie =
    { $needs ->
       *[nothing]
            Escreva { $next } nas cartelas das chaves dele e na cartela de verificação de cada naipe
            que ficar ímpar.
        [card]
            Uma cartela de chave { $next } não basta. Ela precisa de uma combinação de dois ou mais
            naipes que nenhuma outra tenha, e o { $next } deve entrar também nas cartelas de
            verificação desses naipes.
        [suit]
            Uma cartela de chave { $next } não basta, pois todas as combinações de naipes já foram
            usadas. Ela precisa de um naipe novo ao lado de um antigo, e o { $next } deve entrar nas
            cartelas de verificação dos dois: o naipe novo também precisa da sua.
    }

plenary-tonight = Para quem você vai mostrar esta mágica hoje? O que vai fazer primeiro?
    .answer = Pedir para a pessoa pensar em { noun.a } e guardar segredo!
plenary-million = Quantas perguntas de sim ou não bastam para achar qualquer número até um milhão?
    .answer = Vinte. Cada uma reduz à metade o que resta, e 2<sup>20</sup> = { GROUPED(1048576) }.
plenary-fibonacci = Quantas cartelas como as nossas bastam para achar qualquer número até mil?
    .answer = Quinze. As chaves continuam com 34, 55, 89, 144, 233, 377, 610 e 987.
plenary-shapes = Quantas cartelas como as nossas bastam para achar qualquer número até um milhão?
    .answer =
        { CAPITAL(WORDS($needed, form: "feminine")) }. Cada uma tem
        { WORDS($base, form: "feminine") } respostas possíveis, e { $base }<sup>{ $needed }</sup> −
        1 = { GROUPED($reach) }.
plenary-primes = Cartelas como as nossas seriam boas para achar qualquer número até um milhão?
    .answer =
        Não. Cada primo precisa da sua cartela. Bastariam vinte cartelas com chaves que dobram.
plenary-two-lies = Nossas cartelas pegam uma mentira. E se alguém mentir duas vezes?
    .answer =
        Algum naipe ainda dá ímpar, mas os naipes ímpares apontam uma cartela inocente, ou nenhuma.
