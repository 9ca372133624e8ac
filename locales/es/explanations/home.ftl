home-why = <b>Por qué funciona.</b>
home-cut-out = Recorta las tarjetas de esta hoja.
