chart-title = Quantas cartelas?
chart-lead = “Adivinhe meu número” funciona em qualquer base. Qual delas se sai melhor?
chart-places =
    Na base <i>b</i>, cada cartela pergunta se uma posição do segredo tem certo algarismo. O
    algarismo 0 dispensa cartela, então cada posição usa <i>b</i> − 1 cartelas. Uma base maior tem
    menos posições, mas mais cartelas para cada uma. Se o maior segredo, <i>n</i>, tem <i>d</i>
    algarismos na base <i>b</i>, então:
chart-cards-formula = cartelas = (<i>b</i> − 1) × <i>d</i>
chart-turned-round =
    Por outro lado, <i>N</i> cartelas preenchem <i>k</i> posições, em que <i>k</i> é <i>N</i> ÷
    (<i>b</i> − 1) arredondado para baixo:
chart-range-formula = maior segredo = <i>b</i><sup><i>k</i></sup> − 1

chart-theorems = Dois teoremas
chart-theorem-one =
    <b>Teorema 1.</b> Nenhuma base usa menos cartelas que a base 2. Só há empate com a base 3,
    quando o maior segredo é { $ties }.
chart-theorem-two =
    <b>Teorema 2.</b> Com qualquer número de cartelas, a base 2 vai mais longe que todas as outras.
chart-proof =
    Veja por que nada supera o binário. Cada sim ou não dobra o número de maneiras de responder,
    então <i>N</i> cartelas têm 2<sup><i>N</i></sup> padrões de respostas, e cada segredo precisa do
    seu. O binário usa todos, reservando “não para tudo” ao zero. As outras bases desperdiçam todo
    padrão com dois sins na mesma posição.

chart-surprise = Uma surpresa no { $max }
chart-reversal =
    Uma base maior nem sempre pede mais cartelas. Para chegar a { $max }, a base 4 precisa de
    { $in-four } cartelas, mas a base 5, só de { $in-five }. É que { $max } é 4<sup>2</sup>: a base
    4 acaba de abrir uma terceira posição, enquanto na base 5 duas ainda bastam.

chart-really = A fórmula e as cartelas realmente necessárias
chart-empty-cards =
    A fórmula conta todas as cartelas da posição mais alta, até as que não têm números. Ninguém
    imprime uma cartela vazia, então o total real pode ser menor. Aqui estão os dois, para segredos
    até { $max }:
chart-row-base = Base
chart-row-formula = Pela fórmula
chart-row-really = Na prática
chart-real-ties =
    Contando assim, a base 2 continua invicta, mas a base 3 empata com ela mais vezes: em { $ties }.
    Os gráficos mostram a fórmula.
chart-credit =
    As fórmulas, os teoremas e a escolha dos gráficos vêm do artigo de Guglielmo Vesco <i>Guess my
    number! From binary magic to general bases</i> (arXiv:2510.01844).

chart-line = base { $base }
chart-needs = a base { $base } precisa de { $count }.
chart-reaches = a base { $base } chega a { $max }.
chart-cards-axis = Cartelas necessárias

chart-by-range = Cartelas necessárias conforme o intervalo cresce
    .axis = Maior segredo, n (escala logarítmica)
    .described =
        Gráfico em degraus das cartelas em função do maior segredo, de 1 a { $max }. Em { $max }:
    .caption =
        Cada linha sobe um degrau nas potências da sua base. Nenhuma fica abaixo da base 2. Linhas
        que ficariam sobrepostas aparecem um pouco afastadas.

chart-by-cards = Até onde chega cada número de cartelas
    .across = Número de cartelas, N
    .up = Maior segredo (escala logarítmica)
    .described =
        Gráfico em degraus do maior segredo em função das cartelas, de 1 a { $count }. Com
        { $count } cartelas:
    .caption =
        Cada linha de grade vale dez vezes a anterior. O traçado de uma base começa quando há
        cartelas para preencher uma posição.

chart-by-base = Cartelas necessárias, base por base
    .panel = Segredos até { $max }
    .axis = Base, b
    .described = Para segredos até { $max }:
    .caption =
        Estas nove linhas são tão parecidas que cada uma tem seu painel. Um ponto vazado marca uma
        base que usa menos cartelas que a anterior.
