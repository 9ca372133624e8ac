script-lead = Rekwizyty: { $deck }.

script-only-thinks =
    { $subject ->
        [day] Widz myśli o dacie swoich urodzin i niczego nie zapisuje.
        [sign] Widz myśli o swoim znaku zodiaku i niczego nie zapisuje.
       *[other] Widz wybiera w myślach { noun.accusative } i niczego nie zapisuje.
    }
script-some-cards =
    { $marked ->
        [yes]
            { $amount ->
               *[few] kilka kart (ty widzisz tylko rewersy)
                [many] karty (ty widzisz tylko rewersy)
            }
       *[no]
            { $amount ->
               *[few] kilka kart
                [many] karty
            }
    }
script-effect-lie =
    Przegląda { script-some-cards } i może nawet skłamać. Ty wykrywasz kłamstwo i odgadujesz jego
    myśl.
script-effect-stack =
    Przegląda { script-some-cards }, a gdy układasz je w stos, jego myśl ukazuje się w okienku.
script-effect-plain = Przegląda { script-some-cards }, a ty odgadujesz jego myśl.

script-backs = Czytanie rewersów
script-at-a-glance =
    { $look ->
       *[classic]
            Szukaj przerwy w kręgu, zamiast oglądać każdy płatek, a odczytasz znak nawet z daleka.
        [midnight]
            Szukaj jednej grubszej plamki w kręgu, zamiast oglądać każdy księżyc, a odczytasz znak
            nawet z daleka.
        [party]
            Szukaj przerwy w kręgu kropek, zamiast oglądać każdą iskrę, a odczytasz znak nawet z
            daleka.
        [victorian]
            Zacznij od rogu wewnątrz ramki. Szukaj luki wśród pełnych środków, a odczytasz znak
            nawet z daleka.
        [plain]
            Zacznij od rogu wewnątrz ramki. Szukaj luki wśród kropek, a odczytasz znak nawet z
            daleka.
    }
script-riffle =
    Przy szybkim kartkowaniu znaki skaczą, więc trzymaj karty rozłożone lub w luźnym stosie i
    schowaj je, zanim się ukłonisz.

script-cut-panels =
    Najpierw wytnij szare pola nożykiem przy metalowej linijce, a dopiero potem same karty.
script-two-packets =
    Trzymaj osobno karty dni i karty miesięcy. Każdy zestaw ma własną kartę bez okienek.
script-right-way-up = Ułóż wszystkie karty prosto, a tę bez okienek trzymaj osobno.
script-count =
    { $subject ->
        [day] Przelicz karty: musisz mieć { cards } z dniami, reszta jest z miesiącami.
       *[other] Przelicz zestaw: musisz mieć { cards }.
    }
script-keep-order = Póki się uczysz, trzymaj je w takiej kolejności jak na wydruku.
script-crib = Noś ściągawkę w portfelu.
script-crib-for-list = Noś ściągawkę w portfelu, dopóki nie nauczysz się listy na pamięć.
script-rehearse = Ćwicz, aż zdołasz zrobić to wszystko, nie przestając mówić.
script-no-glance = Każde zerknięcie na dłonie zdradza, że dzieje się w nich coś ważnego.
script-no-pause = Każda pauza na rachunki zdradza, że jest co liczyć.

script-stranger = Wybierz kogoś, kogo nie znasz.
script-invite-birthday =
    „Jest jedna data, której ty nigdy nie zapomnisz, a ja nie mam skąd znać. Pomyśl o swoich
    urodzinach. Na razie tylko o dniu miesiąca”.
script-menu = Pokaż kartę „Do wyboru” i odłóż ją, zanim wyjmiesz pozostałe.
script-out-of-sight = Nie wyjmuj kart, dopóki widz nie dokona wyboru.
script-invite =
    { $subject ->
        [sign]
            „Jest dwanaście znaków zodiaku, a ja nie mam skąd wiedzieć, który jest twój. Pomyśl o
            nim i zachowaj go dla siebie”.
        [animal]
            „Jedno z tych zwierząt chce się schować w twojej głowie. Wybierz je, ale nic nie mów i
            nie pokazuj palcem. Już tam jest? Dobrze. Niech siedzi cichutko”.
        [fruit]
            „Wybierz owoc, który schrupiesz po kryjomu. Nic nie mów i nie pokazuj palcem. Masz?
            Dobrze. Schowaj go w głowie”.
        [picture]
            „Wybierz jeden z tych obrazków, ale nic nie mów i nie pokazuj palcem. Masz? Teraz
            zamknij oczy i sprawdź, czy nadal go widzisz”.
        [playing-card]
            „Wyobraź sobie, że leży przed tobą cała talia, i weź jedną kartę. Tylko nie asa pik:
            biorą go wszyscy. Obejrzyj ją i nikomu nie pokazuj”.
       *[other]
            „{ think-of }. Tylko nie o { $gender ->
                [feminine] ulubionej
               *[other] ulubionym
            }, bo to za łatwe. Masz? A teraz
            zmień zdanie. Dobrze. Tego wyboru nie mógł przewidzieć nikt, nawet ty”.
    }
script-reason = Wyjaśnij, po co są karty.
script-faint =
    { $subject ->
        [sign] Własny znak zawsze przyciąga wzrok. Pokażę ci więc kilka kart.
        [animal] Twoje zwierzę cieszy się, gdy widzi swój portret. Pokażę ci więc kilka kart.
        [fruit] Trudno patrzeć na przysmak i się nie zdradzić. Pokażę ci więc kilka kart.
        [picture] Obrazek w głowie jaśnieje, kiedy go zobaczysz. Pokażę ci więc kilka kart.
        [playing-card]
            Nikt nie zachowa kamiennej twarzy na widok swojej karty. Pokażę ci więc kilka rozdań.
       *[other] Myśl łatwiej odczytać, gdy masz ją przed oczami. Pokażę ci więc kilka kart.
    }
script-spot = Gdy zobaczysz { noun.own-accusative }, przyjrzyj się i powiedz tylko, że jest. Zgoda?
script-spot-beside =
    Gdy zobaczysz { noun.own-accusative }, przyjrzyj się i powiedz tylko, jaki kształt jest obok.
    Zgoda?
script-spot-shape =
    { $ink ->
       *[colour]
            Gdy zobaczysz { noun.own-accusative }, przyjrzyj się i podaj tylko kolor. Zgoda?
        [black]
            Gdy zobaczysz { noun.own-accusative }, przyjrzyj się i podaj tylko kształt. Zgoda?
    }
script-may-lie = A żeby było trudniej, możesz mnie raz okłamać. Ale nie musisz!
script-read-mark =
    Podnoś każdą kartę awersem do widza, a rewersem do siebie. Odczytaj znak, gdy ją unosisz, a
    potem patrz widzowi w oczy.
script-drop = Pokazuj karty i po każdej odpowiedzi odkładaj je na stos, obracając te na „nie”.
script-glimpse =
    Podejrzyj, co karta ma w { corner }, już gdy ją podajesz, a nie po odpowiedzi. Potem patrz
    widzowi w oczy.
script-two-piles =
    Układaj dwa stosy. Najpierw znajdź kłamstwo, przełóż tę kartę i dopiero wtedy dodawaj.
script-total = Dodawaj na bieżąco, aby znać wynik, gdy tylko widz skończy.
script-product = Mnóż na bieżąco, aby znać wynik, gdy tylko widz skończy.
script-never-hurry =
    Nigdy nie poganiaj. Niemal każda wpadka bierze się stąd, że widz przeoczył
    { noun.own-accusative }.

script-second-pile =
    Zakryj ten stos. Poproś, by widz pomyślał o miesiącu, i ułóż drugi stos z kart miesięcy.
script-square =
    { $subject ->
        [day] Wyrównaj oba stosy pod dłońmi i odczekaj, zanim je odsłonisz.
       *[other] Wyrównaj stos pod dłonią i odczekaj, zanim go odsłonisz.
    }
script-now-look = „Dopiero teraz zdradź wszystkim, o czym myślisz. I spójrz”.
script-then-month = Zapamiętaj dzień i tak samo pokaż karty miesięcy.
    .said = „To dopiero połowa. Teraz pomyśl o miesiącu i poszukaj go”.
script-leave-piles = Zostaw stosy tam, gdzie leżą, i odczekaj.
script-put-away = Schowaj karty i odczekaj.
script-in-pieces =
    Im dłuższa przerwa, tym słabiej widz skojarzy karty z finałem. Potem dochodź do odpowiedzi po
    kawałku.
script-reveal-birthday =
    „Widzę tort. To druga połowa roku, prawda? { CAPITAL($entry) }. A dzień to… { $day }. Sto lat!”
script-reveal-entry =
    { $subject ->
        [letter]
            „Napisz ją powoli w myślach. Widzę pierwszą kreskę… nie, nie podpowiadaj. To
            { $entry }”.
        [sign]
            „Dostrzegasz więcej, niż dajesz po sobie poznać, i masz własne zdanie. To może być tylko
            jeden znak. Twój znak to { $entry }”.
        [month]
            „Pomyśl, jaka jest wtedy pogoda. Prawie ją czuję… nie, nie podpowiadaj. To { $entry }”.
        [animal]
            „Niech sobie pobryka w twojej głowie. Ćśś! Słyszę je… już prawie widzę… To
            { entry.the }!”
        [fruit] „Ugryź na niby duży kęs. O, ja też czuję ten smak! To { entry.the }!”
        [picture] „Zamknij oczy i popatrz na niego. Widzę kolory… teraz kształt… To { entry.the }!”
        [playing-card]
            { FORM($forms, "colour", "black") ->
                [red] „To czerwona karta, prawda? Nie, nie podpowiadaj. To { entry.the }”.
               *[black] „To czarna karta, prawda? Nie, nie podpowiadaj. To { entry.the }”.
            }
       *[other]
            „Powtarzaj je w myślach. Mam pierwszą literę… nie, nie podpowiadaj. To
            <bdi>{ $entry }</bdi>”.
    }
script-reveal-even = Wyobraź ją sobie jako numer na drzwiach. Jest parzysta, prawda?
script-reveal-odd = Wyobraź ją sobie jako numer na drzwiach. Jest nieparzysta, prawda?
script-reveal-digit = Widzę ostatnią cyfrę… { $digit }.
script-reveal-number = Twoja liczba to { $secret }!

script-flourish = Jak najlepiej wykorzystać te karty

script-twice = Dwa razy to frajda, trzy razy to już lekcja. Niech drugi raz wygląda inaczej:
script-shuffle-windows =
    Daj najpierw potasować karty z okienkami, bo kolejność nie ma znaczenia. Sprawdź potem, czy
    żadna się nie obróciła.
script-no-questions =
    O nic nie pytaj. Niech widz po kryjomu przejrzy karty i położy na stole, zakryte, te, na których
    widzi { noun.own-accusative }.
script-only-colour = Przy każdej pytaj tylko o kolor.
script-only-shape = Przy każdej pytaj tylko o kształt.
script-across-room = Niech widz potasuje karty i sam je podnosi, stojąc na drugim końcu sali.
script-other-looks = Niech ktoś inny zajrzy w okienko i odczyta wynik.
script-write-down = Zapisz odpowiedź, zanim widz ją zdradzi, i daj komuś innemu do odczytania.

script-peek =
    Zerknij pod dłoń, gdy widz zdradza { noun.own-accusative }. Jeśli widzisz co innego, któraś
    odpowiedź była błędna. Prawie zawsze to „nie” zamiast „tak”.
script-offer-piece =
    Jeśli masz wątpliwości, nie ogłaszaj od razu całej odpowiedzi. Podaj najpierw jej kawałek. Gdy
    widz zaprzeczy, to znak, że pomylił się przy którejś karcie. Prawie zawsze to „nie” zamiast
    „tak”.
script-blocked = „Coś mi przeszkadza. Chyba na jednej z tych kart coś ci umknęło. Sprawdzisz?”
script-hand-back =
    Oddaj karty na <i>„nie”</i>. Gdy widz znajdzie zgubę, okaże się, że umiesz wykryć jego pomyłkę,
    a
    to już osobna sztuczka.
script-mend-stack = Obróć tę kartę i odłóż na stos, a okienko przesunie się we właściwe miejsce.
script-mend-lie =
    Pomyłka i kłamstwo naraz to o jeden błąd za dużo, więc zapytaj, przy której karcie padło
    kłamstwo, i policz od nowa.
script-mend-sum =
    Jeśli zła odpowiedź już padła, zapytaj o właściwą. Różnica obu liczb wskaże kartę: wyjmij ją i
    pokaż.
script-mend-product =
    Jeśli zła odpowiedź już padła, zapytaj o właściwą. Iloraz obu liczb wskaże kartę: wyjmij ją i
    pokaż.
