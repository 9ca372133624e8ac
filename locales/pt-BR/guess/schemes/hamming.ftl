hamming-name = cartelas que pegam mentiras

hamming-key-cards =
    Aqui há dois tipos de cartela. As de dois ou mais naipes são as <b>cartelas com chave</b>, e
    fazem a mágica binária comum. As chaves dobram a partir de 1, todo número é uma soma de chaves
    de uma única maneira e aparece nas cartelas dessa soma. Assim, o { $secret } está { $where }.
hamming-check-cards =
    As { cards } de um só naipe são as <b>cartelas de verificação</b>. Elas servem para fazer todos
    os naipes darem par. Conte um naipe nas cartelas com chave em que um número está. Se o total for
    ímpar, o número entra também na cartela de verificação desse naipe, e o total fica par:
hamming-suit = Naipe
hamming-on-key-cards = Nas cartelas com chave do { $secret }
hamming-on-check-card = O { $secret } está na de verificação?
hamming-gives-away = Como a mentira é descoberta
hamming-odd-suits =
    Se seu amigo for sincero, todos os naipes do monte do <i>sim</i> dão par. Uma mentira deixa esse
    monte com uma cartela a mais ou a menos. Nos dois casos, cada naipe dessa cartela fica ímpar, e
    os outros continuam pares. Não há duas cartelas com os mesmos naipes, então os naipes ímpares
    apontam a cartela.
hamming-code =
    Isso é um <b>código corretor de erros</b>. Dois segredos quaisquer diferem em pelo menos três
    cartelas; assim, mesmo com uma mentira, as respostas ficam mais perto do segredo verdadeiro que
    de qualquer outro. Memórias de computador e sondas espaciais usam códigos assim para consertar
    mensagens que chegam com defeito.

hamming-by-hand-take = Pegue { cards } e desenhe os naipes nelas como mostra a tabela.
hamming-by-hand-keys =
    { $key-count ->
        [1] Dê à cartela de dois naipes a chave { $keys }.
       *[other] Dê às cartelas de dois naipes as chaves { $keys }, nessa ordem.
    }
hamming-by-hand-write =
    Forme cada número até { $max } somando chaves e escreva-o na cartela de cada chave que usou.
hamming-by-hand-check =
    Para cada número, conte os naipes das cartelas dele. Escreva-o na cartela de verificação de cada
    naipe que der ímpar. Deve ficar assim:
hamming-try-one-suit =
    No monte do <i>sim</i>, ♠ dá ímpar e todos os outros naipes dão par. O que aconteceu? Isso muda
    a sua soma?
    .answer =
        A mentira foi na cartela de verificação marcada com ♠. Ela não tem chave, então a soma é a
        mesma.
hamming-try-two-lies = O que acontece se seu amigo mentir duas vezes?
    .answer =
        Algum naipe ainda dá ímpar, mas os naipes ímpares apontam uma cartela inocente, ou nenhuma.
        Não dá para confiar na resposta.
hamming-try-how-many = Quantas cartelas dá para distinguir com três naipes? E com quatro?
    .answer =
        Cada naipe aparece ou não, e toda cartela precisa de pelo menos um. Então 2<sup>3</sup> −
        1 = 7, e 2<sup>4</sup> − 1 = 15.
hamming-slip-check =
    <b>Você somou uma cartela de verificação.</b> Cartela de um só naipe não tem chave, não importa
    o que haja no canto.
hamming-slip-two =
    <b>Ele mentiu e também se enganou.</b> São duas respostas erradas, e as cartelas só corrigem
    uma.
hamming-credit =
    Richard Hamming inventou este código nos Laboratórios Bell, cansado de um computador que
    percebia os próprios erros mas não os corrigia. Ele o publicou em 1950. Adivinhar o número de
    alguém que pode mentir é o chamado jogo de Rényi–Ulam, em homenagem a Alfréd Rényi e Stanisław
    Ulam.

hamming-fingers =
    Você não precisa contar no final. Dê um dedo a cada naipe e comece com todos esticados. A cada
    sim, dobre ou estique o dedo de cada naipe daquela cartela. Quando as cartelas acabarem, os
    dedos dobrados são os naipes da mentira.
hamming-climax = Faça o final em dois tempos. Primeiro, puxe a cartela culpada:
    .said =
        “Você tem cara de quem não mente. Mas a sua voz afinou, só um pouquinho, <b>nesta</b> aqui.”
hamming-name-it =
    Depois revele { noun.the }. Se nenhum dedo estiver dobrado, diga: <i>“Você não teve coragem de
    mentir, não é?”</i>

hamming-pattern =
    Sem mentiras, cada naipe aparece um número par de vezes nas cartelas do <i>sim</i>. Uma mentira
    deixa ímpares só os naipes daquela cartela. As cartelas de dois ou mais naipes têm chaves que
    dobram, e a soma delas dá o segredo.
hamming-mistake-check =
    <b>Somar o primeiro número de uma cartela de verificação.</b> Cartela de um só naipe não tem
    chave.
hamming-mistake-zero = <b>“Zero é ímpar.”</b> Um naipe que não aparece nenhuma vez dá par.
hamming-mistake-pile =
    <b>“A mentira tem de estar no monte do <i>sim</i>.”</b> Um não falso é igualmente comum.
hamming-topics =
    Números pares e ímpares; sistema binário; paridade e correção de erros na computação
hamming-reason =
    { $level ->
        [starter]
            Escolha um número e ache todas as cartelas dele. Conte cada naipe nelas. O que você
            percebe?
       *[core] Explique por que duas cartelas não podem ter os mesmos naipes.
        [extension]
            Explique por que, para corrigir uma mentira, dois segredos quaisquer devem diferir em
            pelo menos três cartelas.
    }
    .answer =
        { $level ->
            [starter] Cada naipe aparece um número par de vezes (ou nenhuma).
           *[core]
                Mentir em uma ou na outra deixaria ímpares os mesmos naipes, e não saberíamos qual
                foi a cartela.
            [extension]
                Se diferissem em duas ou menos, haveria respostas a no máximo uma mentira de ambos,
                e não daria para escolher.
        }
