envelope-box = Estuche
envelope-wallet = Funda

envelope-cut =
    <b>Corta</b> por la línea continua. <b>Marca</b> las discontinuas y dóblalas hacia atrás.
envelope-glue-box =
    <b>Pega</b> la pestaña gris dentro del lado opuesto. Dobla las solapitas y cierra los dos
    extremos.
envelope-glue-wallet =
    <b>Pega</b> las dos pestañas grises tras la cara de la muesca. Mete la solapa para cerrar.

envelope-net = La plantilla para recortar y doblar. Pone: { $words }
