remainders-rule =
    { $level ->
        [starter]
            Słowo <b>działa</b>, gdy ma o jedną literę mniej, niż jest kart w stosie. Można też
            dodać tyle liter, ile kart ma stos. Przy siedmiu kartach: 6, 13 lub 20 liter.
       *[other]
            Słowo <b>działa</b>, gdy liczba jego liter jest o jeden mniejsza od wielokrotności
            liczby kart w stosie.
    }
remainders-piles-shrink =
    Przy pięciu parach stosy mają na początku po pięć kart i po każdym słowie tracą po jednej.

remainders-moves =
    Na wierzchu tego stosu leży A. Przekładasz wierzchnią kartę pod spód <b>{ $moves }</b>
    { $moves ->
        [one] raz
       *[other] razy
    }. Która karta jest teraz na wierzchu?
remainders-count = Ile liter ma słowo <b>{ $word }</b>?
remainders-divide =
    { $level ->
        [starter] Podziel je na grupy po <b>{ $pile }</b>. Ile liter zostanie?
       *[other] Jaka jest reszta z dzielenia tej liczby przez <b>{ $pile }</b>?
    }
remainders-counts =
    Podaj trzy najmniejsze liczby liter, które działają przy <b>{ $pile }</b> kartach w stosie.
remainders-counts-above =
    Podaj trzy najmniejsze liczby liter większe od <b>{ $above }</b>, które działają przy
    <b>{ $pile }</b> kartach w stosie.
remainders-which-words = Zakreśl słowa, które działają przy <b>{ $pile }</b> kartach w stosie:
remainders-which-piles =
    Wers ma <b>{ $letters }</b> { $letters ->
        [one] literę
        [few] litery
       *[many] liter
    }. Wypisz wszystkie wielkości stosu, od dwóch kart wzwyż, dla których działa.
remainders-both =
    Jaka najmniejsza liczba liter działa zarówno przy <b>{ $first }</b>, jak i przy
    <b>{ $second }</b> kartach w stosie?
remainders-shortest = Ile najmniej liter może mieć całe zaklęcie dla <b>{ $pairs }</b> par?
remainders-missing =
    To zaklęcie dla <b>{ $pairs }</b> par. Wpisz w lukę dowolne słowo, które działa:
remainders-write =
    Ułóż własne zaklęcie dla { WORDS($pairs, form: "genitive") } par. Potrzebujesz
    { WORDS($words, form: "genitive") } słów. Pod każdym zapisz liczbę liter.
remainders-reason =
    { $level ->
        [starter] W każdym stosie są dwie karty. Co łączy liczby, które działają?
       *[core]
            Słowo działa przy sześciu kartach w stosie. Wyjaśnij, dlaczego słowo o sześć liter
            dłuższe też działa.
        [extension]
            Wyjaśnij, dlaczego nie ma znaczenia, jak litery słowa rozdzielimy między dwa stosy.
    }
    .answer =
        { $level ->
            [starter] To liczby nieparzyste.
           *[core]
                Każdy ruch zmniejsza odstęp do bliźniaczki o jeden, w kółku z sześciu kart. Sześć
                dodatkowych ruchów to pełne okrążenie, które kończy się w tym samym miejscu.
            [extension]
                Stosy są swoimi odbiciami, więc ruch w dowolnym z nich przybliża bliźniaczkę
                wierzchniej zakrytej karty o jedno miejsce do wierzchu. Ważna jest tylko łączna
                liczba ruchów.
        }

remainders-division = { $count } : { $pile } = { $whole }, reszta { $left }.
remainders-one-less = Każda jest o jeden mniejsza od wielokrotności liczby { $pile }.
remainders-factors = To dzielniki liczby { $next }.
remainders-common-multiple = To o jeden mniej niż { $next }, ich najmniejsza wspólna wielokrotność.
remainders-missing-answer =
    Dowolne słowo o takiej liczbie liter, bo stosy mają wtedy po { $pile } { $pile ->
        [one] karcie
        [few] karty
       *[many] kart
    }. U nas było to słowo { $word }.
remainders-write-answer = Na przykład: „{ $phrase }” Kolejne słowa mogą mieć tyle liter:
