value-make-pack-classroom = Una sesión completa
value-make-pack-magician = Un kit de mago
value-make-cards = Tarjetas
value-make-handout = Folleto
value-make-worksheet = Fichas
value-make-worksheets = Fichas
value-make-answers = Soluciones
value-make-lesson = Guía de la sesión
value-make-to-print = Todo para imprimir
value-make-display = Tarjetas grandes
value-make-blank-cards = Tarjetas en blanco
value-make-numbered-list = Lista numerada
value-make-crib = Chuleta
value-make-script = Guion
value-make-envelope = Funda o estuche
value-make-menu = Menú para elegir
value-make-giveaway = Tarjeta de obsequio
value-make-calibration = Hoja de calibración
value-make-slides = Diapositivas
value-make-exit-ticket = Tiques de salida
value-make-exit-ticket-key = Soluciones de los tiques de salida
value-make-marking-grid = Plantilla de corrección
value-make-take-home = Hoja para llevar a casa
value-make-poster = Cartel
value-make-stacking-order = Orden de las cartas
value-make-mat = Tapete
value-make-show = Las tarjetas, como texto
value-make-read = Lo que se lee de una lista
value-make-list = Los nombres de las cosas

value-captions-names = El nombre de su archivo
value-captions-none = Nada

value-card-size-auto = Automático
value-card-size-poker = Póquer (63,5 × 88,9 mm)
value-card-size-bridge = Bridge (57,2 × 88,9 mm)
value-card-size-tarot = Tarot (69,9 × 120,7 mm)
value-card-size-jumbo = Gigante (88,9 × 139,7 mm)
value-card-size-business = Tarjeta de visita (88,9 × 50,8 mm)
value-card-size-index = Tarjeta de fichero (127 × 76,2 mm)
value-card-size-a7 = A7 (74 × 105 mm)
value-card-size-a6 = A6 (105 × 148 mm)

value-order-sorted = En orden
value-order-shuffled = Al azar

value-key-top-left = Arriba a la izquierda
value-key-top-right = Arriba a la derecha
value-key-bottom-left = Abajo a la izquierda
value-key-bottom-right = Abajo a la derecha
value-key-hidden = Oculta entre el resto

value-back-none = Sin dorso
value-back-pattern = Un dibujo
value-back-marked = Un dibujo con marcas secretas

value-look-classic = Clásico
    .about = Azul marino sobre blanco.
value-look-victorian = Victoriano
    .about = Crema y granate, como un grabado.
value-look-midnight = Medianoche
    .about = Art déco, dorado sobre negro.
value-look-party = Fiesta
    .about = Alegre y redondeado, para niños.
value-look-plain = Sencillo
    .about = El que menos tóner gasta.

value-ink-colour = Color
value-ink-black = Solo negro

value-text-font-readable = Pensada para baja visión

value-paper-a4 = A4
value-paper-letter = Carta
value-paper-legal = Legal
value-paper-a3 = A3
value-paper-a5 = A5
value-paper-tabloid = Tabloide

value-layout-sheet = Las que quepan en una hoja
value-layout-single = Una tarjeta por página
value-layout-fold = Junto a su dorso, para doblar

value-marks-crop = Marcas en las esquinas
value-marks-lines = Líneas
value-marks-none = Ninguna

value-duplex-long-edge = Girar por el borde largo
value-duplex-short-edge = Girar por el borde corto

value-stock-avery-5371 = Avery 5371 (diez tarjetas de visita)
value-stock-avery-5388 = Avery 5388 (tres tarjetas de fichero)
value-stock-avery-c32011 = Avery C32011 (diez tarjetas de visita)

value-shop-mpc = MakePlayingCards
value-shop-tgc = The Game Crafter
value-shop-drivethru = DriveThruCards

value-level-starter = De 7 a 9 años
value-level-core = De 10 a 13 años
value-level-extension = 14 años o más
value-top-level-1 = 1
value-top-level-3 = 3

value-as-roster = Una lista de clase
value-as-words = Una lista de palabras

value-format-pdf = PDF
value-format-svg = SVG
value-format-png = PNG
value-format-html = Página web
value-format-docx = Word
value-format-pptx = PowerPoint
value-theme-birthday = Cumpleaños
value-theme-months = Meses
value-theme-alphabet = El abecedario
value-theme-zodiac = Signos del zodiaco
value-theme-animals = Animales
value-theme-fruit = Frutas
value-theme-animals-and-fruit = Animales y frutas
value-theme-playing-cards = Cartas de póquer
value-make-prediction = Predicción
value-make-phrase-card = Tarjeta con la frase
