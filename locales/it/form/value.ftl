value-make-pack-classroom = Una lezione completa
value-make-pack-magician = Il kit del mago
value-make-cards = Carte
value-make-handout = Dispensa
value-make-worksheet = Schede
value-make-worksheets = Schede
value-make-answers = Soluzioni
value-make-lesson = Piano della lezione
value-make-to-print = Tutto il materiale da stampare
value-make-display = Carte grandi
value-make-blank-cards = Carte vuote
value-make-numbered-list = Elenco numerato
value-make-crib = Promemoria
value-make-script = Copione
value-make-envelope = Bustina o scatolina
value-make-menu = Menu da cui scegliere
value-make-giveaway = Cartoncino omaggio
value-make-calibration = Foglio di calibrazione
value-make-slides = Diapositive
value-make-exit-ticket = Biglietti d’uscita
value-make-exit-ticket-key = Soluzioni dei biglietti d’uscita
value-make-marking-grid = Griglia di correzione
value-make-take-home = Foglio da portare a casa
value-make-poster = Cartellone
value-make-stacking-order = Ordine delle carte
value-make-mat = Tappetino
value-make-show = Il mazzo come testo
value-make-read = Che cosa si ricava da un elenco
value-make-list = I nomi delle opzioni

value-captions-names = Il nome del file
value-captions-none = Niente

value-card-size-auto = Automatico
value-card-size-poker = Poker (63,5 × 88,9 mm)
value-card-size-bridge = Bridge (57,2 × 88,9 mm)
value-card-size-tarot = Tarocchi (69,9 × 120,7 mm)
value-card-size-jumbo = Jumbo (88,9 × 139,7 mm)
value-card-size-business = Biglietto da visita (88,9 × 50,8 mm)
value-card-size-index = Da schedario (127 × 76,2 mm)
value-card-size-a7 = A7 (74 × 105 mm)
value-card-size-a6 = A6 (105 × 148 mm)

value-order-sorted = In ordine
value-order-shuffled = Alla rinfusa

value-key-top-left = In alto a sinistra
value-key-top-right = In alto a destra
value-key-bottom-left = In basso a sinistra
value-key-bottom-right = In basso a destra
value-key-hidden = Nascosta in mezzo al resto

value-back-none = Nessuno
value-back-pattern = Un motivo
value-back-marked = Un motivo con segni segreti

value-look-classic = Classico
    .about = Blu scuro su bianco.
value-look-victorian = Vittoriano
    .about = Crema e bordeaux, come un’incisione.
value-look-midnight = Mezzanotte
    .about = Art déco, oro su nero.
value-look-party = Festa
    .about = Vivace e arrotondato, per i bambini.
value-look-plain = Semplice
    .about = Consuma meno toner.

value-ink-colour = A colori
value-ink-black = Solo nero

value-text-font-readable = Pensato per ipovedenti

value-paper-a4 = A4
value-paper-letter = Letter
value-paper-legal = Legal
value-paper-a3 = A3
value-paper-a5 = A5
value-paper-tabloid = Tabloid

value-layout-sheet = Quante ne stanno in un foglio
value-layout-single = Una carta per pagina
value-layout-fold = Accanto ai dorsi, da piegare

value-marks-crop = Crocini agli angoli
value-marks-lines = Linee
value-marks-none = Nessuna

value-duplex-long-edge = Sul lato lungo
value-duplex-short-edge = Sul lato corto

value-stock-avery-5371 = Avery 5371 (dieci biglietti da visita)
value-stock-avery-5388 = Avery 5388 (tre cartoncini da schedario)
value-stock-avery-c32011 = Avery C32011 (dieci biglietti da visita)

value-shop-mpc = MakePlayingCards
value-shop-tgc = The Game Crafter
value-shop-drivethru = DriveThruCards

value-level-starter = Da 7 a 9 anni
value-level-core = Da 10 a 13 anni
value-level-extension = Dai 14 anni
value-top-level-1 = 1
value-top-level-3 = 3

value-as-roster = Un elenco della classe
value-as-words = Un elenco di parole

value-format-pdf = PDF
value-format-svg = SVG
value-format-png = PNG
value-format-html = Pagina web
value-format-docx = Word
value-format-pptx = PowerPoint
value-theme-birthday = Compleanni
value-theme-months = Mesi
value-theme-alphabet = Alfabeto
value-theme-zodiac = Segni zodiacali
value-theme-animals = Animali
value-theme-fruit = Frutta
value-theme-animals-and-fruit = Animali e frutta
value-theme-playing-cards = Carte da gioco
value-make-prediction = Predizione
value-make-phrase-card = Carta con la frase
