printlist-heading =
    { $pupils ->
        [one] Qué imprimir para { $pupils } alumno
       *[other] Qué imprimir para { $pupils } alumnos
    }

printlist-file = Archivo
printlist-pages = Págs.
printlist-copies = Copias
printlist-sheets = Hojas
printlist-thrifty = Ahorro
printlist-what = Qué es
printlist-total = Total

printlist-slides = Para proyectar, como página web o PDF.
printlist-display =
    { $paper ->
        [A4] Tarjetas grandes para enseñar. En un aula grande, amplíalas a A3.
        [Letter] Tarjetas grandes para enseñar. En un aula grande, amplíalas a tabloide.
       *[other] Tarjetas grandes para enseñar. En un aula grande, amplíalas.
    }
printlist-cards =
    { $sharing ->
        [1] Un juego, con su letra, por alumno.
        [2] Un juego, con su letra, por cada dos alumnos.
       *[other] Un juego, con su letra, por cada grupo de { WORDS($sharing) }.
    }
printlist-blank-cards = Para rellenar, un juego para cada dos.
printlist-numbered-list = Para buscar el patrón, una para cada dos.
printlist-worksheets = Los mismos tipos de pregunta, con números distintos para cada alumno.
printlist-answers = Tu solucionario, con los cálculos.
printlist-grid = Las respuestas breves, una fila por alumno.
printlist-tickets = Con tres preguntas, para recortar.
printlist-tickets-by-level = Para recortar. Copia la página de cada nivel para quienes la necesiten.
printlist-ticket-key = Sus soluciones.
printlist-take-home = El método, para probarlo en casa.
printlist-handout = La explicación completa, para prestar.
printlist-young-handout = Una página para los más pequeños.
printlist-poster = Para la puerta o un puesto.

printlist-thrift =
    { $sheets ->
        [one]
            <b>Imprime solo el archivo to-print</b>, una vez. Es la opción de ahorro: gasta una hoja
            y no lleva soluciones.
       *[other]
            <b>Imprime solo el archivo to-print</b>, una vez. Es la opción de ahorro: { $sheets }
            hojas, con las copias justas, en el orden en que se usan y sin soluciones.
    }
printlist-on-one-side = Imprímelo a una cara.
printlist-on-both-sides = Imprímelo a doble cara: lo que se recorta lleva el dorso en blanco.
printlist-leaves-out =
    Omite lo que lleva una raya y trae un juego de tarjetas por cada dos alumnos o más.
printlist-actual-size =
    Imprime a tamaño real; basta en blanco y negro. Las tarjetas, a una sola cara. Lo que se llevan
    a casa revela el secreto, así que guárdalo hasta el final.
printlist-panels = Los recuadros grises de las tarjetas se cortan con cúter, así que hazlo tú.
printlist-equipment = También harán falta tijeras y lápices.
printlist-mixed =
    <b>Una misma sesión sirve para todos los niveles.</b> Ninguna hoja dice su nivel, pero lleva un
    código al pie:
printlist-choose =
    Hay una ficha de cada nivel para cada alumno, así que imprime solo las que necesites. La tabla
    supone un reparto a partes iguales.
printlist-all-levels =
    Hay una ficha de cada nivel para cada alumno. Para imprimir menos, asigna un nivel a cada uno.
printlist-run =
    { $level ->
        [starter] Iniciación: páginas { $first } a { $last }.
       *[core] Intermedio: páginas { $first } a { $last }.
        [extension] Ampliación: páginas { $first } a { $last }.
    }
