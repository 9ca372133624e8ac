home-cut-panels = Pide a un adulto que recorte los recuadros grises.

home-why-add =
    Cada número se ha descompuesto en una suma de claves y está impreso solo en las tarjetas de esas
    claves. Así, cada <i>sí</i> te da una de sus piezas, y tú las vuelves a juntar.
home-why-multiply =
    Cada número se ha descompuesto en un producto de claves, una por cada uno de sus primos. Ningún
    otro número tiene las mismas piezas, y cada <i>sí</i> te da una de ellas.
home-why-shapes =
    Cada número se ha descompuesto en claves, como el dinero en monedas. Su figura en una tarjeta
    indica cuántas veces necesita esa clave. Así, las respuestas te lo dictan en base { $base }.
home-why-windows =
    Cada tarjeta tapa la mitad de las casillas que aún se veían, y nunca la secreta. Tras la última
    tarjeta, solo queda esa.
home-why-lie =
    Las tarjetas de un solo palo hacen que todos los palos salgan pares, así que una mentira vuelve
    impares justo los suyos.
