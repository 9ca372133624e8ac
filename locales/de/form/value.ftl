value-make-pack-classroom = Eine ganze Unterrichtsstunde
value-make-pack-magician = Ein Zauberset
value-make-pack-match = Der Paartrick
value-make-cards = Karten
value-make-handout = Anleitung
value-make-chart = Diagramme zur Kartenzahl
value-make-worksheet = Arbeitsblätter
value-make-worksheets = Arbeitsblätter
value-make-answers = Lösungen
value-make-lesson = Stundenentwurf
value-make-display = Große Karten
value-make-blank-cards = Blankokarten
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
value-make-explain = Die Rechnung zu einem Geheimnis
value-make-play = Der Trick als Dialog
value-make-compare = Tabelle zur Kartenzahl
value-make-match-check = Prüfung eines Spruchs
value-make-match-suggest = Passende Sprüche
value-make-match-fit = Sprüche aus eigenem Text
value-make-read = Der Inhalt einer Liste
value-make-list = Die verfügbaren Namen

value-trick-guess = Ich errate deine Zahl
value-trick-match = Das letzte Paar passt

value-scheme-binary = Binär
    .about = Der Klassiker. Ja oder Nein, dann addieren.
value-scheme-base3 = Basis 3
    .about = Jede Basis, für Stellenwerte.
value-scheme-base4 = Basis 4
value-scheme-base5 = Basis 5
value-scheme-base6 = Basis 6
value-scheme-base7 = Basis 7
value-scheme-base8 = Basis 8
value-scheme-base9 = Basis 9
value-scheme-base10 = Basis 10
value-scheme-base11 = Basis 11
value-scheme-base12 = Basis 12
value-scheme-base13 = Basis 13
value-scheme-base14 = Basis 14
value-scheme-base15 = Basis 15
value-scheme-base16 = Basis 16
value-scheme-base3-colour = Farben, Basis 3
value-scheme-base4-colour = Farben, Basis 4
    .about = Nur drei Karten, gut getarnt.
value-scheme-base5-colour = Farben, Basis 5
value-scheme-base6-colour = Farben, Basis 6
value-scheme-base7-colour = Farben, Basis 7
value-scheme-fibonacci = Fibonacci
    .about = Verblüfft auch Binärkenner.
value-scheme-prime = Primzahlen
    .about = Multiplizieren und Teiler üben.
value-scheme-hamming = Lügendetektor
    .about = Eine Lüge ist erlaubt. Sie finden sie.
value-scheme-window = Fenster
    .about = Kein Rechnen: durchs Loch schauen.

value-theme-birthday = Geburtstage
value-theme-months = Monate
value-theme-alphabet = Das Alphabet
value-theme-zodiac = Sternzeichen
value-theme-animals = Tiere
value-theme-fruit = Früchte
value-theme-playing-cards = Spielkarten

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
