app-title = cardgen: trucos matemáticos con tarjetas, listos para imprimir
app-tagline = Trucos matemáticos con tarjetas, listos para imprimir
app-private = Nada sale de este equipo
app-private-in-full =
    Los nombres de los alumnos y tus archivos se quedan en esta pestaña. No se envían ni se ponen en
    la dirección. Siguen ahí si recargas, y desaparecen al cerrarla.
app-language = Idioma de esta página
app-open-project = Abrir proyecto
app-save-project = Guardar proyecto
app-skip = Saltar a Descargar
app-close = Cerrar
app-cancel = Cancelar

app-needs-script = Esta página necesita JavaScript.
app-cannot-start = La página no arranca. Necesita un navegador de 2023 o posterior, con WebAssembly.

app-start-again = Empezar de nuevo
app-start-cards = Tarjetas rápidas
app-start-lesson = Una sesión de clase
app-start-lesson-about = Guía, tarjetas, una ficha distinta para cada alumno y las soluciones.
app-start-magician = Un kit de mago
app-start-magician-about = Tarjetas con dorso, chuleta, guion y funda.
app-more = Más opciones
app-changed = Cambios: { $count }
app-none = Nada
app-automatic = Automático
app-every-row = Todas
app-other-size = Otro tamaño…
app-other-picture = Una imagen mía…
app-other-file = Un archivo mío…
app-size-of = { $label }: ancho y alto
app-size-example = Por ejemplo, 63x88mm o 4x6in
app-kind-of-file = Tipo de archivo
app-shuffle-again = Mezclar otra vez
app-command = Lo mismo desde la línea de comandos
app-command-files =
    Ejecútalo en una carpeta que tenga tus archivos. Si has pegado o corregido una lista, guárdala
    antes.
app-copy = Copiar
app-copied = Copiado

app-choose-file = Elegir un archivo
app-choose-files = Elegir archivos
app-choose-folder = Elegir una carpeta
app-or-drop = o arrastrar aquí
app-remove = Quitar { $name }
app-pictures = Imágenes: { $count }
app-remove-all = Quitar todo
app-file-needed = Hace falta { $name }. Elígelo o arrástralo aquí.
app-file-not-in-address =
    Los archivos nunca se guardan en la dirección. Elige este otra vez o arrástralo aquí.
app-file-unwanted =
    Aquí no sirve { $name }. Elige un punto de partida que lo use y vuelve a arrastrarlo.
app-file-unreadable =
    No se ha podido leer { $name }. Si es una carpeta, ábrela y elige los archivos que contiene.
app-files-too-large = Esos archivos suman más de { $megabytes } MB. Elige menos, o más pequeños.
app-do-without = Seguir sin él
app-use-it = Usar «{ $name }» aquí
app-paste = Escribe o pega aquí
app-add-rows = Añade más aquí, uno por línea
app-rows-all-kept = Filas leídas: { $kept }. Desmarca o corrige las que estén mal.
app-rows-kept =
    Filas incluidas: { $kept }; omitidas: { $others }. Marca, desmarca o corrige cualquiera.
app-keep-row = Incluir { $text }
app-row-level = Nivel para { $text }
app-row-size = Tamaño del texto para { $text }
app-level = Nivel
app-size = Tamaño
app-row = Fila { $line }
app-added-row = Fila añadida: { $text }
app-only-row = Reimprimir solo para { $text }
app-more-rows = Mostrar más filas
app-save-list = Guardar esta lista

app-result = Lo que obtendrás
app-preview = Vista previa
app-parts = Partes
app-part-at-level = { $part } ({ $level })
app-page = Página { $page } de { $pages }
app-page-of-part = { $part }. { $place }
app-previous-page = Página anterior
app-next-page = Página siguiente
app-zoom-in = Ampliar
app-zoom-out = Reducir
app-working = Dibujando la vista previa…
app-out-of-date = Esta vista previa no está al día
app-see-preview = Ver la vista previa
app-show-me = Ver dónde
app-try-again = Reintentar

app-download = Descargar
app-print = Imprimir
app-print-all = Imprimir para la clase
app-try = Probar
app-present = Presentar
app-present-keys = → o Espacio: siguiente. ←: anterior. B: ocultar la pantalla. Esc: salir.
app-making = Creando tus archivos
app-zip = { $name } ({ $count } archivos)
app-downloaded = { $name } está en tus descargas.
app-saved-with-names = { $name } está en tus descargas. Contiene los nombres de tus alumnos: cuida dónde lo guardas.
app-print-part = Imprimir: { $part }
app-print-the-download = { $name } está en tus descargas. Ábrelo allí e imprímelo a tamaño real.
app-the-pdf = El PDF para imprimir
app-print-advice =
    Elige «Tamaño real» o 100 %, no «Ajustar a la página». Si no se abre la ventana de impresión,
    usa el botón de la impresora, más abajo.
app-open-pdf = Abrir el PDF en otra pestaña
app-help = Ayuda
app-help-size = Imprimir a tamaño real
app-help-size-how =
    En la ventana de impresión, elige «Tamaño real» o 100 %, y comprueba que el tamaño del papel sea
    el que hay en la impresora. Cada hoja de cartas lleva una pequeña regla en el borde. Si coincide
    con una regla de verdad, las cartas tienen el tamaño correcto.
app-help-sides = Imprimir a doble cara
app-help-sides-how =
    Las cartas con dorso usan las dos caras del papel. La hoja indica si hay que girar por el borde
    largo o por el corto; elige lo mismo en la ventana de impresión. Si los dorsos salen
    desplazados, elige «{ $calibration }» en «{ $make }», imprímela y escribe el resultado en
    «{ $shift }». Si tu impresora solo imprime una cara, elige la disposición «{ $fold }» en
    «{ $more }».
app-help-cutting = Recortar
app-help-cutting-how =
    Las marcas pequeñas indican por dónde cortar: alinea la guillotina o una regla con dos que estén
    enfrentadas. Para tijeras, pon «{ $guides }» en «{ $lines }», dentro de «{ $more }». El papel
    grueso dura más y no transparenta.
app-help-privacy = Privacidad
app-help-privacy-how =
    Para seguir otro día, pulsa «{ $save }». Ese archivo contiene los nombres que hayas dado, así
    que guárdalo con cuidado.

app-bad-link = No se ha podido abrir este enlace.
app-bad-project = No se ha podido abrir ese proyecto.
app-link-too-long = Es demasiado largo para ser un enlace de cardgen.
app-only-in-the-command = Esto solo se puede hacer con el comando. Elige otra cosa.
app-too-large-to-play = Este juego es demasiado grande para usarlo en pantalla.
app-crashed =
    cardgen se ha quedado sin memoria o ha tenido un fallo interno. Tus opciones y archivos están a
    salvo: reinténtalo o pide menos. ({ $why })

app-licences = Créditos y licencias
app-credits =
    Las tarjetas binarias son tradicionales. Las de colores son idea de Fatin Sezin, y las otras
    bases y las gráficas siguen el artículo de Guglielmo Vesco «Guess my number! From binary magic
    to general bases» (arXiv:2510.01844). Las tarjetas de Fibonacci se apoyan en el teorema de
    Édouard Zeckendorf, y las que detectan mentiras, en el código de Richard Hamming. Howard Adams
    inventó «Las dos últimas coinciden».
app-licence =
    cardgen es software libre, con licencia MIT o Apache 2.0. Esta página incluye también las
    fuentes y bibliotecas siguientes.
