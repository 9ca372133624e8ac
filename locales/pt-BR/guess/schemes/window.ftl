window-name = cartelas com janelas

window-grid =
    A cartela de baixo é uma grade de { $cells } espaços. Eles são numerados de 0 a { $last }, na
    ordem de leitura, com uma estrela onde o número não entra no jogo.
window-keys =
    Cada uma das outras tem uma chave: { $keys }. Todo número é uma soma dessas chaves de uma única
    maneira, e é assim que ele se escreve em <b>binário</b>. Veja o { $secret }, com um 1 embaixo de
    cada chave que ele usa:
window-stays-in-view =
    Cada cartela lista os números que usam sua chave, e as janelas ficam sobre esses mesmos números.
    Assim, quando seu amigo diz sim e você põe a cartela na posição normal, o número dele continua à
    vista.
window-turning = Por que girar a cartela funciona
window-half-turn =
    Meia-volta troca o primeiro espaço com o último, o segundo com o penúltimo, e assim por diante.
    Ou seja, troca cada número por { $last } menos esse número. Como { $last } é a soma de todas as
    chaves, um usa exatamente as chaves que o outro não usa. Por isso a cartela girada mostra só os
    números que antes escondia: os que <i>não</i> estão na lista dela.
window-hides-half =
    Girada ou não, a cartela mantém o segredo à vista e esconde metade do que restava:
window-one-survives = Sobra um espaço. As cartelas fizeram a soma por você.

window-by-hand-three =
    Recorte três cartelas iguais. No meio de uma, desenhe uma grade de duas linhas e duas colunas.
    Ponha uma estrela e o 1 na linha de cima, e o 2 e o 3 embaixo.
window-by-hand-two-windows =
    Ponha a segunda cartela sobre ela e recorte uma janela na coluna da direita. Na terceira,
    recorte uma janela na linha de baixo.
window-by-hand-two =
    Recorte duas cartelas iguais. No meio de uma, desenhe dois quadrinhos lado a lado. Ponha uma
    estrela no da esquerda e o 1 no da direita.
window-by-hand-one-window =
    Ponha a segunda cartela sobre ela e recorte uma janela no quadrinho da direita.
window-by-hand-list = Acima de cada janela, liste os números que aparecem por ela:
window-try-order = A ordem em que você empilha as cartelas com janelas faz diferença?
    .answer =
        Não. Um espaço só aparece se todas as cartelas estiverem abertas ali, seja qual for a de
        cima.
window-try-all-no = O que aparece se seu amigo disser não a todas as cartelas?
    .answer = A estrela do canto superior esquerdo. Ela representa o 0, que não usa nenhuma chave.
window-try-turn-all =
    O monte mostra o { $secret }. Você gira todas as cartelas com janelas, mas não a de baixo. Qual
    espaço aparece agora?
    .answer = O oposto, o espaço de número { $last } − { $secret } = { $partner }.
window-slip-flipped =
    <b>Uma cartela foi virada para baixo.</b> Mantenha todas com a face para cima e gire-as sobre a
    mesa.
window-slip-crooked = <b>O monte está torto.</b> Bata duas bordas na mesa para alinhá-lo.
window-credit =
    Jogos com janelas são vendidos há muito tempo como passatempo. A mesma ideia, de empilhar
    cartões e procurar o furo que atravessa todos, era usada para pesquisar índices de bibliotecas
    antes dos computadores.

window-flourish =
    Não há nada para calcular, então todo o cuidado vai para esconder o giro. Pegue de volta uma
    cartela do <i>sim</i> pela ponta mais próxima e uma do <i>não</i> pela mais distante, e deixe o
    pulso fazer o resto ao soltá-la no monte. Guarde no bolso a cartela sem janelas e deslize-a por
    baixo no último instante:
    .said =
        “Fiz uma previsão antes de a gente se conhecer. Ficou meio lotada, então vou dar uma
        filtrada.”

window-pattern =
    As janelas de cada cartela mostram exatamente os números da lista dela; girada, ela mostra todos
    os outros. Cada cartela reduz à metade o que se vê. As chaves dobram, e a soma das chaves das
    cartelas do <i>sim</i> é o segredo.
window-mistake-flip =
    <b>Virar a cartela para baixo.</b> Isso é uma reflexão. A mágica pede meia-volta, com a face
    para cima.
window-mistake-order = <b>“A ordem do monte importa.”</b> Deixe os alunos testarem.
window-topics = Metades e potências de dois; sistema binário; rotação; interseção de conjuntos
window-reason =
    { $level ->
        [starter]
            Ponha uma cartela com janelas sobre a cartela sem janelas. Que fração dos espaços você
            vê?
       *[core] Explique por que só um espaço fica à vista quando todas as cartelas estão empilhadas.
        [extension]
            Explique por que meia-volta faz a cartela mostrar exatamente os números que antes
            escondia.
    }
    .answer =
        { $level ->
            [starter] A metade.
           *[core]
                Cada cartela esconde metade dos espaços à vista, e dividir { $cells } ao meio uma
                vez para cada cartela dá 1.
            [extension]
                Ela troca <i>n</i> por { $last } − <i>n</i>, que tem cada 0 e cada 1 invertidos,
                inclusive o que a cartela testa.
        }
