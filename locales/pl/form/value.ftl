value-make-pack-classroom = Cała lekcja
value-make-pack-magician = Zestaw magika
value-make-cards = Karty
value-make-handout = Opis sztuczki
value-make-worksheet = Karty pracy
value-make-worksheets = Karty pracy
value-make-answers = Odpowiedzi
value-make-lesson = Scenariusz lekcji
value-make-to-print = Wszystko do druku
value-make-display = Duże karty
value-make-blank-cards = Puste karty
value-make-numbered-list = Ponumerowana lista
value-make-crib = Ściągawka
value-make-script = Scenariusz pokazu
value-make-envelope = Etui lub pudełko
value-make-menu = Karta „Do wyboru”
value-make-giveaway = Wizytówka ze sztuczką
value-make-calibration = Arkusz kalibracyjny
value-make-slides = Slajdy
value-make-exit-ticket = Wyjściówki
value-make-exit-ticket-key = Odpowiedzi do wyjściówek
value-make-marking-grid = Tabela oceniania
value-make-take-home = Arkusz do domu
value-make-poster = Plakat
value-make-stacking-order = Kolejność kart
value-make-mat = Plansza
value-make-show = Zestaw jako tekst
value-make-read = Zawartość listy
value-make-list = Dostępne nazwy

value-captions-names = Nazwa pliku
value-captions-none = Nic

value-card-size-auto = Automatyczny
value-card-size-poker = Pokerowy (63,5 × 88,9 mm)
value-card-size-bridge = Brydżowy (57,2 × 88,9 mm)
value-card-size-tarot = Tarot (69,9 × 120,7 mm)
value-card-size-jumbo = Jumbo (88,9 × 139,7 mm)
value-card-size-business = Wizytówka (88,9 × 50,8 mm)
value-card-size-index = Fiszka (127 × 76,2 mm)
value-card-size-a7 = A7 (74 × 105 mm)
value-card-size-a6 = A6 (105 × 148 mm)

value-order-sorted = Po kolei
value-order-shuffled = Losowa

value-key-top-left = Lewy górny róg
value-key-top-right = Prawy górny róg
value-key-bottom-left = Lewy dolny róg
value-key-bottom-right = Prawy dolny róg
value-key-hidden = Ukryty wśród innych

value-back-none = Brak
value-back-pattern = Wzór
value-back-marked = Wzór z tajnymi znakami

value-look-classic = Klasyczny
    .about = Granat na bieli.
value-look-victorian = Wiktoriański
    .about = Krem i bordo, jak na rycinie.
value-look-midnight = Nocny
    .about = Złoto na czerni w stylu art déco.
value-look-party = Imprezowy
    .about = Barwny i wesoły, dla dzieci.
value-look-plain = Prosty
    .about = Zużywa najmniej tonera.

value-ink-colour = Kolorowy
value-ink-black = Tylko czarny

value-text-font-readable = Dla słabowidzących

value-paper-a4 = A4
value-paper-letter = Letter
value-paper-legal = Legal
value-paper-a3 = A3
value-paper-a5 = A5
value-paper-tabloid = Tabloid

value-layout-sheet = Ile zmieści się na arkuszu
value-layout-single = Jedna karta na stronie
value-layout-fold = Obok rewersów, do złożenia

value-marks-crop = Znaczniki w rogach
value-marks-lines = Linie
value-marks-none = Brak

value-duplex-long-edge = Wzdłuż długiej krawędzi
value-duplex-short-edge = Wzdłuż krótkiej krawędzi

value-stock-avery-5371 = Avery 5371 (dziesięć wizytówek)
value-stock-avery-5388 = Avery 5388 (trzy fiszki)
value-stock-avery-c32011 = Avery C32011 (dziesięć wizytówek)

value-shop-mpc = MakePlayingCards
value-shop-tgc = The Game Crafter
value-shop-drivethru = DriveThruCards

value-level-starter = Klasy 1–3
value-level-core = Klasy 4–7
value-level-extension = Od klasy 8
value-top-level-1 = 1
value-top-level-3 = 3

value-as-roster = Lista klasy
value-as-words = Lista słów

value-format-pdf = PDF
value-format-svg = SVG
value-format-png = PNG
value-format-html = Strona WWW
value-format-docx = Word
value-format-pptx = PowerPoint
value-theme-birthday = Urodziny
value-theme-months = Miesiące
value-theme-alphabet = Alfabet
value-theme-zodiac = Znaki zodiaku
value-theme-animals = Zwierzęta
value-theme-fruit = Owoce
value-theme-animals-and-fruit = Zwierzęta i owoce
value-theme-playing-cards = Karty do gry
value-make-prediction = Przepowiednia
value-make-phrase-card = Karta z zaklęciem
