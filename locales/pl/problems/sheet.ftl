sheet-all-margin = margines { $margin } nie zostawia miejsca na papierze { $paper }
sheet-card-too-large =
    { $folded ->
        [yes]
            { a-card } po rozłożeniu nie mieści się na papierze { $paper } z zapasem { $edge } przy
            każdej krawędzi
       *[no]
            { a-card } nie mieści się na papierze { $paper } z zapasem { $edge } przy każdej
            krawędzi
    }
sheet-largest-card = zmieści się { $change }
sheet-use-larger-paper = użyj większego papieru
sheet-too-small-for-text = papier { $paper } jest za mały na strony z tekstem
sheet-too-small-to-calibrate = papier { $paper } jest za mały do kalibracji
sheet-envelope-too-large =
    { $box ->
        [yes] rozłożone pudełko ma { $size } i nie mieści się na papierze { $paper }
       *[no] rozłożone etui ma { $size } i nie mieści się na papierze { $paper }
    }
sheet-no-envelope = nie ma opakowania: { $why }
sheet-no-menu = nie ma karty „Do wyboru”: { $why }
sheet-no-giveaway = nie ma wizytówki: { $why }
sheet-stock-is-fixed = arkusze perforowane nie mają miejsca na spad i mają tylko jeden układ
sheet-no-footer = karty nie zostawiają miejsca na stopkę z linijką
sheet-near-edge = druk sięga na { $distance } od krawędzi, a większość drukarek tam nie drukuje

sheet-too-many-pages = to wymagałoby { GROUPED($count) } stron
sheet-too-many-entries = to wymagałoby wydrukowania { GROUPED($count) } pozycji
sheet-ask-for-fewer = limit to { GROUPED($most) }: zmniejsz liczbę kopii lub zestawów

sheet-fold-needs-back = karty składane muszą mieć rewers
sheet-cards-need-backs = te karty muszą mieć rewersy, bo rozdaje się je zakryte
sheet-no-keys-to-mark = te karty nie mają kluczy do oznaczenia
sheet-one-sided-printer = przy drukarce jednostronnej użyj { $change }
sheet-too-many-to-mark =
    znaczone rewersy rozróżniają do { $most } kart, a ten zestaw ma ich { $count }
sheet-coarse-back =
    obrazek na rewersy ma za niską rozdzielczość, { $dpi } dpi: potrzeba około { $width } ×
    { $height } pikseli
sheet-cropped-back = przycięto { $percent }% obrazka na rewersy, aby wypełnić { $size }
sheet-use-as-logo = aby zachować całość, podaj go jako { $field }
sheet-offset-too-large = przesunięcie rewersów przekracza { $most }
sheet-calibrate = zmierz je arkuszem z { $sheet }

sheet-no-template = drukarnia nie ma szablonu dla karty { a-card.format }
sheet-past-cricut = potrzeba { $size }, a Cricut drukuje i wycina najwyżej { $area }
sheet-smaller-for-cricut = do plotera Cricut wybierz mniejsze karty
sheet-pictures-for-cricut = są tu obrazki, a program Cricut nie przyjmuje plików SVG z obrazkami
sheet-print-then-cut = do plotera Cricut utwórz pliki PNG, a program sam obrysuje każdą kartę
sheet-shop-needs-back = drukarnia drukuje obie strony każdej karty
