handout-title = { $trick }: { $deck }
handout-lead = Weź { $deck }, odczytaj czyjeś myśli i dowiedz się, jak to działa.

handout-secret =
    { $subject ->
        [number] Widz wybiera w myślach liczbę naturalną od 1 do { $max } i jej nie zdradza.
        [day] Widz myśli o dacie swoich urodzin i jej nie zdradza.
       *[other] Widz po cichu wybiera { noun.accusative } z listy { $max } pozycji.
    }
handout-show =
    { $subject ->
        [day] Pokazujesz { cards } z dniami, a on mówi tylko, czy widzi swój dzień.
       *[other] Pokazujesz { cards }, a on mówi tylko, czy widzi { noun.own-accusative }.
    }
handout-show-colours =
    { $subject ->
        [day]
            Pokazujesz { cards } z dniami, a on mówi tylko, czy widzi swój dzień, a jeśli tak, to w
            jakim kolorze.
       *[other]
            Pokazujesz { cards }, a on mówi tylko, czy widzi { noun.own-accusative }, a jeśli tak,
            to w jakim kolorze.
    }
handout-show-shapes =
    { $subject ->
        [day]
            Pokazujesz { cards } z dniami, a on mówi tylko, czy widzi swój dzień, a jeśli tak, to z
            jakim kształtem.
       *[other]
            Pokazujesz { cards }, a on mówi tylko, czy widzi { noun.own-accusative }, a jeśli tak,
            to z jakim kształtem.
    }
handout-catch-lie =
    Może nawet raz skłamać. Ty odgadujesz { noun.accusative } i wskazujesz kartę, przy której
    skłamał.
handout-drop-cards = Układasz karty w stos, a z okienka wygląda { noun.chosen }.
handout-name-it =
    { $cards ->
        [one] Ledwie zerkasz na kartę, a od razu znasz odpowiedź.
       *[other] Ledwie zerkasz na karty, a od razu znasz odpowiedź.
    }
handout-then-month = Potem tak samo odgadujesz miesiąc.

handout-show-pictures = Daj widzowi obejrzeć obrazki na kartach.
handout-show-menu = Daj widzowi kartę „Do wyboru”, a potem ją odłóż.
handout-read-out-or-show =
    Przeczytaj na głos wszystkie { noun.plural } albo daj widzowi przejrzeć karty.
handout-invite = Powiedz: <i>„{ think-of }. Nic mi nie mów”.</i>
handout-ask =
    Pokazuj karty po kolei i pytaj: <i>„Czy jest tu { noun.your }?”</i> Daj czas na szukanie.
handout-ask-beside = Jeśli tak, zapytaj, jaki kształt jest obok.
handout-ask-shape =
    { $ink ->
       *[colour] Jeśli tak, zapytaj o kolor lub kształt.
        [black] Jeśli tak, zapytaj o kształt.
    }
handout-allow-lie = Uprzedź widza, że przy jednej karcie może skłamać, choć nie musi.
handout-cover =
    Zakryj stos dłonią i poproś, by widz zdradził { noun.own-accusative }. Potem daj mu spojrzeć.
handout-pause = Odczekaj chwilę i udawaj, że wsłuchujesz się w myśli widza. Potem podaj odpowiedź.

handout-list = Ponumerowana lista
handout-disguise =
    { CAPITAL(noun.each) } to liczba w przebraniu: numer na tej liście. Nie pokazuj listy widzom.
handout-read-as-entries = Tam, gdzie dalej mowa o liczbie, na kartach jest { noun } o tym numerze.
handout-months-alike = Dalej mowa o kartach dni. Karty miesięcy działają tak samo.
handout-month-example =
    { $key-count ->
        [0] Na przykład { $entry } jest { $where }.
        [1] Na przykład { $entry } jest { $where }.
       *[other] Na przykład { $entry } jest { $where }, bo { $sum }.
    }

handout-cards = Karty
handout-base-card = Spodnia karta, na której są wszystkie { noun.plural }.
handout-panels = Szare pola trzeba wyciąć. Karta bez nich leży na spodzie stosu.
handout-keys =
    { $key-count ->
        [one] Klucz to { $keys }.
       *[other] Klucze to { $keys }.
    }
handout-no-key = Karty z jednym symbolem nie mają klucza.
handout-taste =
    Ten zestaw jest za duży, by go tu pokazać, więc tabela podaje tylko fragment każdej karty.
handout-taste-of-first =
    Ten zestaw jest za duży, by go tu pokazać, więc tabela podaje tylko fragmenty pierwszych
    { $count } kart.
handout-fullest =
    Najpełniejsza mieści { GROUPED($count) } { $count ->
        [one] { noun.accusative }
        [few] { noun.plural }
       *[many] { noun.genitive-plural }
    }.

handout-examples = Przykłady
handout-thinks-of = Wybór widza: { entry.the }
handout-lie = Widz postanawia skłamać przy karcie oznaczonej { $suits }, więc słyszysz:
handout-count-suits =
    W stosie <i>„tak”</i> są: { $counts }. Nieparzyście wypadają { $odd }, więc kłamstwo padło przy
    karcie oznaczonej { $suits }.
handout-move-in = Przełóż ją na stos <i>„tak”</i>, a klucze w nim dadzą:
handout-move-out = Zabierz ją ze stosu <i>„tak”</i>, a klucze w nim dadzą:
handout-it-is = { CAPITAL(noun.chosen) } jest { $where }.
handout-upright =
    { $key-count ->
        [one] Tylko tę kartę kładziesz prosto.
       *[other] Tylko te karty kładziesz prosto.
    }
handout-none-turned = Niczego więc nie obracasz.
handout-halves = Każda karta zasłania połowę pól, które były jeszcze widoczne:
handout-open-places = Pola widoczne po położeniu { cards.genitive }.
handout-white-places = Białe pola to te, które wciąż widać po dołożeniu kolejnej karty.
handout-add-instead = Bez okienek wystarczyłoby dodać klucze:
handout-only-yeses = Przy większości kart słyszysz „nie”. Przy tych słyszysz „tak”:
handout-you-hear = Oto, co słyszysz:
handout-sum-is-entry = <b>{ $sum }</b>, czyli { entry.the }
handout-truth = Tym razem widz mówi prawdę, więc każdy symbol wypada parzyście.
handout-so-answer =
    { $subject ->
        [number] Odpowiedź to zatem { $sum }.
        [day] Odpowiedź to zatem { $sum }.
       *[other] Odpowiedź to zatem { $sum }, czyli { entry.the }.
    }
handout-nothing-to-do =
    { $subject ->
        [number] Nie trzeba nic liczyć: odpowiedź to { $secret }.
        [day] Nie trzeba nic liczyć: odpowiedź to { $secret }.
       *[other] Nie trzeba nic liczyć: odpowiedź to { $secret }, czyli { entry.the }.
    }

handout-by-hand = Zrób własny mały zestaw

handout-quiz =
    { CAPITAL(noun.chosen) } jest tylko { $where }. { CAPITAL(noun.which) }?
handout-quiz-truthful =
    Widz mówi prawdę. { CAPITAL(noun.chosen) } jest { $where }, ale na żadnej innej karcie z
    kluczem. { CAPITAL(noun.which) }?
handout-quiz-answer =
    { $subject ->
        [number] { $sum }.
        [day] { $sum }.
       *[other] { $sum }, czyli { entry.the }.
    }
handout-puzzle = Ustal bez patrzenia, gdzie na kartach { entry.is } { entry.the }. Potem sprawdź.
handout-puzzle-answer =
    { $key-count ->
        [0] { CAPITAL(entry.is) } { $where }.
        [1] { CAPITAL(entry.is) } { $where }.
       *[other] { $secret } = { $terms }, więc { entry.is } { $where }.
    }
handout-puzzle-answer-with-suits =
    { $key-count ->
        [1]
            { CAPITAL(entry.is) } { $where } oraz na tych kartach z jednym symbolem, dzięki którym
            każdy symbol wypada parzyście.
       *[other]
            { $secret } = { $terms }, więc { entry.is } { $where } oraz na tych kartach z jednym
            symbolem, dzięki którym każdy symbol wypada parzyście.
    }

handout-missed =
    <b>Widz coś przeoczył.</b> To najczęstsza przyczyna. Poproś, by jeszcze raz przejrzał karty,
    przy których powiedział „nie”.
handout-outside-list = <b>Widz wybrał coś spoza listy.</b> Tego nie ma na żadnej karcie.
handout-outside-range =
    <b>Widz wyszedł poza zakres.</b> Karty nie znają ułamków ani liczb większych niż { $max }.
handout-missing = <b>Brakuje karty.</b> Przelicz: musisz mieć { cards }.
handout-missing-window =
    <b>Brakuje karty.</b> Przelicz: musisz mieć { cards } z okienkami i jedną bez nich.
