home-cut-panels = Peça a um adulto para recortar as partes cinza.

home-why-add =
    Cada número foi decomposto em uma soma de chaves e impresso só nas cartelas dessas chaves.
    Assim, cada <i>sim</i> entrega um pedaço dele, e você junta tudo de novo.
home-why-multiply =
    Cada número foi decomposto em um produto de chaves, uma para cada um dos seus primos. Nenhum
    outro número tem os mesmos pedaços, e cada <i>sim</i> entrega um deles.
home-why-shapes =
    Cada número foi trocado por chaves, como uma nota por moedas. A forma em volta dele mostra
    quantas vezes ele usa aquela chave. Assim, as respostas ditam o número na base
    { $base }.
home-why-windows =
    Cada cartela esconde metade dos espaços que ainda apareciam, mas nunca o do segredo. Depois da
    última cartela, só sobra ele.
home-why-lie =
    As cartelas de um só naipe deixam par o total de cada naipe. Assim, uma mentira deixa ímpares só
    os naipes da cartela dela.
