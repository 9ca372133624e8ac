matchslide-invite = Wy o wszystkim decydujecie. Czy karty połączą się w pary?

matchslide-stack = Wasza kolej: ułóżcie karty
matchslide-fewer-pairs = Weźcie tylko pięć par.
matchslide-stack-how =
    Po jednej z każdego rodzaju, potem tak samo ich bliźniaczki, wszystkie zakryte:
matchslide-cut = Przekładajcie talię do woli, ale nie tasujcie.
matchslide-spell = Teraz przeliterujcie zaklęcie
matchslide-split = Zsuńcie górną połowę. Drugą odwróćcie i połóżcie obok.
matchslide-each-letter = Przy każdej literze wybierzcie stos. Przełóżcie wierzchnią kartę pod spód.
matchslide-set-aside = Po każdym słowie odłóżcie obie wierzchnie karty. Czy pasują?
matchslide-set-aside-at-slashes = Przy każdym / odłóżcie obie wierzchnie karty. Czy pasują?
matchslide-hunt = Które słowa działają?
matchslide-try-words = Próbujcie własnych słów. Zapiszcie te, po których na wierzchu są bliźniaczki.
matchslide-predict =
    Wytypujcie długie słowo i sprawdźcie, czy działa. Sekret jest na następnym slajdzie.

matchslide-mirror = Stosy są swoimi lustrzanymi odbiciami
matchslide-top-is-left = Wierzch każdego stosu jest po lewej.
matchslide-move =
    { $moves ->
        [0] Gdzie jest bliźniaczka wierzchniej zakrytej karty?
       *[other]
            { $up ->
               *[yes] Litera { $moves }: ruch w stosie odkrytym
                [no] Litera { $moves }: ruch w stosie zakrytym
            }
    }
matchslide-gap =
    { $gap ->
        [0] Bliźniaczka karty „{ $card }” jest na wierzchu. Pasują!
        [one] Bliźniaczka karty „{ $card }” ma nad sobą jedną kartę.
        [few] Bliźniaczka karty „{ $card }” ma nad sobą { WORDS($gap, form: "feminine") } karty.
       *[many] Bliźniaczka karty „{ $card }” ma nad sobą { WORDS($gap) } kart.
    }
matchslide-rule = Czy dłuższe słowo też zadziała?
matchslide-rule-answer = O jeden mniej niż wielokrotność liczby kart
matchslide-remainders = Dzielenie z resztą
matchslide-whole-rounds =
    Co pięć ruchów A wraca na wierzch. <b>Podzielcie</b> więc przez pięć: liczcie piątkami i
    zobaczcie, ile zostanie. To jest <b>reszta</b>.
matchslide-so-many-moves = Po trzech ruchach na wierzchu jest <b>D</b>.
matchslide-test =
    Podzielcie liczbę liter przez wielkość stosu. Słowo działa, gdy reszta jest o jeden mniejsza od
    tej wielkości.
matchslide-remainder = Reszta
matchslide-how-which = Dodajcie jeden do liczby liter. Przez co wynik dzieli się bez reszty?
matchslide-how-both = Znajdźcie najmniejszą wspólną wielokrotność obu liczb i odejmijcie jeden.
matchslide-how-shortest =
    Najkrótsze dobre słowo ma o jedną literę mniej, niż stos ma kart. Po każdym słowie stosy maleją.

matchslide-write = Ułóżcie własne zaklęcie
matchslide-write-words =
    { $words ->
        [one]
            Dla { WORDS($pairs, form: "genitive") } par potrzeba jednego słowa. Niech będzie
            magiczne!
       *[other]
            Dla { WORDS($pairs, form: "genitive") } par potrzeba { WORDS($words, form: "genitive") }
            słów. Niech będą magiczne!
    }
matchslide-write-check = Porównajcie liczbę liter każdego słowa z wielkością stosów.
matchslide-write-test = Pokażcie sztuczkę innej dwójce. Nie wychodzi? Znajdźcie złe słowo.
