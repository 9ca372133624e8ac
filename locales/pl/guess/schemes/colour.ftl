colour-name =
    { $ink ->
       *[colour] kolorowe karty o podstawie { $base }
        [black] karty z kształtami (podstawa { $base })
    }

colour-disguise =
    { $ink ->
       *[colour] Kolory i kształty wyglądają na ozdobę, ale to <b>cyfry</b> w przebraniu.
        [black] Kształty wyglądają na ozdobę, ale to <b>cyfry</b> w przebraniu.
    }
colour-places =
    W zwykłym zapisie każda pozycja jest warta dziesięć razy więcej niż sąsiednia po prawej. W
    systemie <b>o podstawie { $base }</b> jest warta { WORDS($base) } razy więcej, a używa się cyfr
    od
    0 do { $top }. Oto liczba { $secret }, zapisywana jako { $numeral }:
colour-card-for-each-place =
    Każda pozycja ma jedną kartę, a klucz to wartość tej pozycji. Kształt wokół liczby pokazuje,
    jaką cyfrę ma ona na tej pozycji. Jeśli tą cyfrą jest 0, liczby na karcie nie ma. Dlatego
    { $secret } znajdziesz { $where }.
colour-reads-out =
    { $ink ->
       *[colour] Widz dyktuje ci więc swój sekret cyfra po cyfrze, a myśli, że podaje tylko kolory.
        [black] Widz dyktuje ci więc swój sekret cyfra po cyfrze, a myśli, że podaje tylko kształty.
    }
colour-why-so-few = Dlaczego tak mało kart?
colour-more-answers =
    Zwykła karta dopuszcza dwie odpowiedzi: „tak” i „nie”. Pełna karta tego rodzaju dopuszcza ich
    { WORDS($base) }: po jednej na kształt oraz „nie ma”. Każda odpowiedź mówi więcej, więc potrzeba
    ich mniej. Ze zwykłymi kartami zakres do { $max } wymaga { WORDS($binary, form: "genitive") }
    { $binary ->
        [one] pytania
       *[other] pytań
    }, a z tymi – { WORDS($cards, form: "genitive") }.

colour-by-hand-take =
    { $cards ->
        [one] Weź jedną kartę, z kluczem { $keys }.
       *[other] Weź { cards }, z kluczami { $keys }.
    }
colour-by-hand-divide =
    { $cards ->
        [1] Podziel każdą liczbę do { $max } przez { $base }. Reszta to jej cyfra na karcie 1.
       *[other]
            Podziel każdą liczbę do { $max } przez { $base }. Reszta to jej cyfra na karcie 1, a
            iloraz to cyfra na karcie { $base }.
    }
colour-by-hand-write =
    Wpisz liczbę w kształt tej cyfry albo pomiń ją, jeśli cyfrą jest 0. Powinno wyjść tak:
colour-try-missing =
    { $tiny ->
        [yes] Których liczb nie byłoby na karcie z kluczem 1 w większym zestawie i dlaczego?
       *[no] Których liczb nie ma na karcie z kluczem 1 i dlaczego?
    }
    .answer =
        Wielokrotności liczby { $base }. Dzielą się bez reszty, więc ich cyfrą jedności jest 0.
colour-try-more-shapes =
    Załóżmy, że masz { WORDS($base) } { $base ->
        [one] kształt
        [few] kształty
       *[many] kształtów
    }. Jaka byłaby podstawa i do ilu sięgałyby trzy karty?
    .answer = Podstawa { $next }, a karty sięgałyby do { $next }<sup>3</sup> − 1 = { $reach }.
colour-slip-muddled =
    <b>Mylą ci się kształty.</b> Podpowiedzą ci pierwsze liczby na karcie 1: każda stoi w kształcie
    swojej cyfry.
colour-slip-alike = <b>Trudno odróżnić kolory.</b> Pytaj o kształt. Zawsze daje tę samą cyfrę.
colour-credit =
    Pomysł, by cyfry oznaczać kolorami, podaje Fatin Sezin, opisując zestaw o podstawie 4 w artykule
    „Number Guessing” (<i>The Australian Mathematics Teacher</i>, tom 65, numer 3, 2009). Układ,
    kolory i kształty są nasze.

colour-flourish =
    { $ink ->
       *[colour] Przy tak niewielu kartach nikt nie podejrzewa rachunków, więc mów o kolorach:
        [black] Przy tak niewielu kartach nikt nie podejrzewa rachunków, więc mów o kształtach:
    } <i>„Ten wybierają zwykle osoby skryte”.</i>
colour-biggest-first =
    Zacznij od największego klucza, póki masz świeżą głowę. Ostatnia karta doda wtedy najwyżej
    { $top } i zostanie ci czas na opowieść.

colour-pattern =
    Każdy klucz jest { WORDS($base) } razy większy od poprzedniego. Kształt mówi, ile razy policzyć
    klucz, a suma to szukana liczba. Na każdej karcie kształty idą seriami o długości klucza.
colour-mistake-shapes =
    <b>Dodawanie kluczy bez patrzenia na kształty.</b> Niech uczniowie zapisują „cyfra · klucz” dla
    każdej karty.
colour-mistake-no =
    <b>„Brak liczby na karcie nic nie mówi”.</b> To cyfra 0, która zajmuje pozycję tak samo jak przy
    podstawie 10.
colour-mistake-digit =
    <b>Używanie { $base } jako cyfry.</b> Tyle jednostek jednej pozycji tworzy jednostkę następnej.
colour-topics = Systemy pozycyjne o podstawach { $base } i 10; mnożenie; potęgi; dzielenie z resztą
colour-reason =
    { $level ->
        [starter] Spójrz na kartę z kluczem 1. Co łączy liczby, których na niej nie ma?
       *[core]
            Żadnej wielokrotności liczby { $base } nie ma na karcie z kluczem 1. Wyjaśnij dlaczego.
        [extension]
            Wyjaśnij, dlaczego <i>n</i> takich kart nigdy nie rozróżni więcej niż
            { $base }<sup><i>n</i></sup> liczb.
    }
    .answer =
        { $level ->
            [starter] To wyniki mnożenia przez { $base }.
           *[core]
                Dzieli się przez { $base } bez reszty, więc w systemie o podstawie { $base } jej
                cyfrą jedności jest 0.
            [extension]
                Liczba możliwych odpowiedzi przy karcie to { $base }, więc układów odpowiedzi jest
                { $base }<sup><i>n</i></sup>, a każda liczba potrzebuje własnego.
        }
