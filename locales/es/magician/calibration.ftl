calibration-title = Alinear caras y dorsos
calibration-print =
    { $flip ->
       *[long-edge]
            Imprime esta página y la siguiente en las dos caras de una hoja, a tamaño real y girando
            por el borde largo. Luego lee la otra cara.
        [short-edge]
            Imprime esta página y la siguiente en las dos caras de una hoja, a tamaño real y girando
            por el borde corto. Luego lee la otra cara.
    }
calibration-upright = Esta hoja es para tarjetas que se imprimen en páginas <b>verticales</b>.
calibration-sideways = Esta hoja es para tarjetas que se imprimen en páginas <b>horizontales</b>.

calibration-hold = Mira esta cara al trasluz
calibration-read =
    Se transparenta la cruz de la otra cara. Lee <b>X</b> donde su línea vertical corta la escala de
    arriba, e <b>Y</b> donde su línea horizontal corta la escala lateral, redondeando a medio
    milímetro.
calibration-already =
    Esta hoja ya tiene un desplazamiento de { $across } mm y { $down } mm: súmale tus lecturas.
calibration-example = Si X es 1,5 e Y es −2, el desplazamiento de los dorsos es:

calibration-cross = Una cruz en el centro de la página
calibration-scales = Dos escalas, X e Y, cada una de −5 a 5
