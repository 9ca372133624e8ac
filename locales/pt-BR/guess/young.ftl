young-what-a-key-is =
    { $subject ->
        [number] O número no canto de cima, à esquerda, é a <b>chave</b> da cartela.
        [day] O número no canto de cima, à esquerda, é a <b>chave</b> da cartela.
       *[other]
            Cada { noun } tem um número. A <b>chave</b> é o do canto de cima, à esquerda.
    }
young-one-suit = Cartela com um só naipe não tem chave.
young-key = Chave { $key }
young-no-key = Sem chave

young-done-for-you = <b>Veja um exemplo.</b> { CAPITAL(noun.my) } está { $where }.
young-then-check = Use as chaves para achar cada resposta. Depois confira nas cartelas.

young-ask = Mostre cada cartela ao seu amigo. Pergunte: <i>“{ CAPITAL(noun.your) } está aqui?”</i>
young-ask-shape = Se estiver, pergunte qual é a forma.
young-stack =
    Comece pela cartela sem buracos. Ponha as outras por cima: na posição normal para <i>sim</i> e
    de cabeça para baixo para <i>não</i>.
young-look-through = Olhe pelo único buraco que sobrou. Lá está { noun.the } dele!
young-add = Some as chaves das cartelas do <i>sim</i>. Esse é o segredo!
young-multiply =
    Multiplique as chaves das cartelas do <i>sim</i>. Esse é o segredo! Se não houver
    nenhum <i>sim</i>, é o 1.
young-look-up = Ache o número na lista.
young-then-month = Depois faça o mesmo com o mês.

young-example = <b>Experimente.</b> { CAPITAL(noun.the) } do seu amigo está { $where }.
young-example-windows = Veja como os espaços brancos diminuem a cada cartela:
young-why-keys =
    Cada número é formado por algumas chaves e aparece só nas cartelas delas. Assim, cada <i>sim</i>
    revela um pedaço do segredo.
young-why-windows = Cada cartela esconde metade do que você ainda vê. No fim, só sobra o segredo.
young-fib =
    Dá até para pegar uma mentira! Conte cada naipe nas cartelas do <i>sim</i>. Se alguns aparecem
    um número ímpar de vezes, seu amigo mentiu na cartela que tem exatamente esses naipes.
