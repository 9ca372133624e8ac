value-make-pack-classroom = Eine ganze Unterrichtsstunde
value-make-pack-magician = Ein Zauberset
value-make-cards = Karten
value-make-handout = Anleitung
value-make-worksheet = Arbeitsblätter
value-make-worksheets = Arbeitsblätter
value-make-answers = Lösungen
value-make-lesson = Stundenentwurf
value-make-to-print = Alles zum Drucken
value-make-display = Große Karten
value-make-blank-cards = Blankokarten
value-make-numbered-list = Nummerierte Liste
value-make-crib = Spickzettel
value-make-script = Vortrag
value-make-envelope = Etui oder Schachtel
value-make-menu = Auswahlkarte
value-make-giveaway = Give-away-Karte
value-make-calibration = Kalibrierblatt
value-make-slides = Folien
value-make-exit-ticket = Exit-Tickets
value-make-exit-ticket-key = Lösungen der Exit-Tickets
value-make-marking-grid = Korrekturbogen
value-make-take-home = Blatt für zu Hause
value-make-poster = Plakat
value-make-stacking-order = Legefolge
value-make-mat = Unterlage
value-make-show = Der Kartensatz als Text
value-make-read = Der Inhalt einer Liste
value-make-list = Die verfügbaren Namen

value-captions-names = Der Dateiname
value-captions-none = Nichts

value-card-size-auto = Automatisch
value-card-size-poker = Poker (63,5 × 88,9 mm)
value-card-size-bridge = Bridge (57,2 × 88,9 mm)
value-card-size-tarot = Tarot (69,9 × 120,7 mm)
value-card-size-jumbo = Jumbo (88,9 × 139,7 mm)
value-card-size-business = Visitenkarte (88,9 × 50,8 mm)
value-card-size-index = Karteikarte (127 × 76,2 mm)
value-card-size-a7 = A7 (74 × 105 mm)
value-card-size-a6 = A6 (105 × 148 mm)

value-order-sorted = Geordnet
value-order-shuffled = Gemischt

value-key-top-left = Oben links
value-key-top-right = Oben rechts
value-key-bottom-left = Unten links
value-key-bottom-right = Unten rechts
value-key-hidden = Zwischen den anderen versteckt

value-back-none = Keine
value-back-pattern = Ein Muster
value-back-marked = Ein Muster mit geheimer Markierung

value-look-classic = Klassisch
    .about = Marineblau auf Weiß.
value-look-victorian = Viktorianisch
    .about = Creme und Weinrot, wie ein Stich.
value-look-midnight = Mitternacht
    .about = Art déco, Gold auf Schwarz.
value-look-party = Party
    .about = Bunt und rund, für Kinder.
value-look-plain = Schlicht
    .about = Braucht am wenigsten Toner.

value-ink-colour = Farbig
value-ink-black = Nur Schwarz

value-text-font-readable = Für Menschen mit Sehbehinderung

value-paper-a4 = A4
value-paper-letter = Letter
value-paper-legal = Legal
value-paper-a3 = A3
value-paper-a5 = A5
value-paper-tabloid = Tabloid

value-layout-sheet = So viele, wie auf ein Blatt passen
value-layout-single = Eine Karte pro Seite
value-layout-fold = Neben der Rückseite, zum Falten

value-marks-crop = Schnittmarken an den Ecken
value-marks-lines = Linien
value-marks-none = Keine

value-duplex-long-edge = An der langen Kante wenden
value-duplex-short-edge = An der kurzen Kante wenden

value-stock-avery-5371 = Avery 5371 (zehn Visitenkarten)
value-stock-avery-5388 = Avery 5388 (drei Karteikarten)
value-stock-avery-c32011 = Avery C32011 (zehn Visitenkarten)

value-shop-mpc = MakePlayingCards
value-shop-tgc = The Game Crafter
value-shop-drivethru = DriveThruCards

value-level-starter = Klasse 2 bis 4
value-level-core = Klasse 5 bis 8
value-level-extension = Ab Klasse 9
value-top-level-1 = 1
value-top-level-3 = 3

value-as-roster = Klassenliste
value-as-words = Wortliste

value-format-pdf = PDF
value-format-svg = SVG
value-format-png = PNG
value-format-html = Webseite
value-format-docx = Word
value-format-pptx = PowerPoint
value-theme-birthday = Geburtstage
value-theme-months = Monate
value-theme-alphabet = Das Alphabet
value-theme-zodiac = Sternzeichen
value-theme-animals = Tiere
value-theme-fruit = Früchte
value-theme-animals-and-fruit = Tiere und Obst
value-theme-playing-cards = Spielkarten
value-make-prediction = Vorhersage
value-make-phrase-card = Karte mit dem Spruch
