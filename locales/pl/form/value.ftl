value-make-pack-classroom = Cała lekcja
value-make-pack-magician = Zestaw magika
value-make-pack-match = Sztuczka z parami
value-make-cards = Karty
value-make-handout = Opis sztuczki
value-make-chart = Wykresy liczby kart
value-make-worksheet = Karty pracy
value-make-worksheets = Karty pracy
value-make-answers = Odpowiedzi
value-make-lesson = Scenariusz lekcji
value-make-display = Duże karty
value-make-blank-cards = Puste karty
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
value-make-explain = Obliczenia dla jednego sekretu
value-make-play = Sztuczka w wersji tekstowej
value-make-compare = Tabela liczby kart
value-make-match-check = Sprawdzenie zaklęcia
value-make-match-suggest = Zaklęcia, które działają
value-make-match-fit = Zaklęcia z własnego tekstu
value-make-read = Zawartość listy
value-make-list = Dostępne nazwy

value-trick-guess = Odgadnij moją liczbę
value-trick-match = Dwie ostatnie karty pasują

value-scheme-binary = Dwójkowy
    .about = Klasyka. Tak lub nie, potem suma.
value-scheme-base3 = Podstawa 3
    .about = Dowolny system pozycyjny.
value-scheme-base4 = Podstawa 4
value-scheme-base5 = Podstawa 5
value-scheme-base6 = Podstawa 6
value-scheme-base7 = Podstawa 7
value-scheme-base8 = Podstawa 8
value-scheme-base9 = Podstawa 9
value-scheme-base10 = Podstawa 10
value-scheme-base11 = Podstawa 11
value-scheme-base12 = Podstawa 12
value-scheme-base13 = Podstawa 13
value-scheme-base14 = Podstawa 14
value-scheme-base15 = Podstawa 15
value-scheme-base16 = Podstawa 16
value-scheme-base3-colour = Kolory, podstawa 3
value-scheme-base4-colour = Kolory, podstawa 4
    .about = Tylko trzy karty i dobry kamuflaż.
value-scheme-base5-colour = Kolory, podstawa 5
value-scheme-base6-colour = Kolory, podstawa 6
value-scheme-base7-colour = Kolory, podstawa 7
value-scheme-fibonacci = Fibonacci
    .about = Zmyli znawców kart dwójkowych.
value-scheme-prime = Liczby pierwsze
    .about = Mnożenie i rozkład na czynniki.
value-scheme-hamming = Wykrywacz kłamstw
    .about = Widz może raz skłamać. Wykryjesz to.
value-scheme-window = Okienka
    .about = Bez liczenia: zajrzyj w okienko.

value-theme-birthday = Urodziny
value-theme-months = Miesiące
value-theme-alphabet = Alfabet
value-theme-zodiac = Znaki zodiaku
value-theme-animals = Zwierzęta
value-theme-fruit = Owoce
value-theme-playing-cards = Karty do gry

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
