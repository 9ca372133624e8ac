window-name = karty z okienkami

window-grid =
    Spodnia karta to siatka { $cells } pól. Są ponumerowane wierszami od 0 do { $last }, a tam,
    gdzie liczba nie bierze udziału w grze, stoi gwiazdka.
window-keys =
    Każda z pozostałych kart ma klucz: { $keys }. Każda liczba jest sumą tych kluczy na dokładnie
    jeden sposób i tak właśnie zapisuje się ją w <b>systemie dwójkowym</b>. Oto { $secret }, z cyfrą
    1 pod każdym potrzebnym kluczem:
window-stays-in-view =
    Na karcie są wypisane liczby, które potrzebują jej klucza, a okienka leżą nad tymi samymi
    liczbami. Gdy więc widz mówi „tak”, a ty kładziesz kartę prosto, jego liczba pozostaje widoczna.
window-turning = Dlaczego obrót karty działa
window-half-turn =
    Pół obrotu zamienia pierwsze pole z ostatnim, drugie z przedostatnim i tak dalej. Miejscami
    zamieniają się więc liczby o sumie { $last }. Ponieważ { $last } to suma wszystkich
    kluczy, każda z tych dwóch liczb używa dokładnie tych kluczy, których nie używa druga. Obrócona
    karta pokazuje zatem to, co wcześniej zasłaniała: liczby, których <i>nie ma</i> na jej liście.
window-hides-half =
    W obu położeniach karta zostawia sekret na widoku i zasłania połowę tego, co zostało:
window-one-survives = Zostaje jedno pole. Karty wykonały dodawanie za ciebie.

window-by-hand-three =
    Wytnij trzy jednakowe karty. Na środku jednej narysuj siatkę z dwóch wierszy i dwóch kolumn. U
    góry wpisz gwiazdkę i 1, a na dole 2 i 3.
window-by-hand-two-windows =
    Połóż na niej drugą kartę i wytnij okienko nad prawą kolumną. W trzeciej wytnij okienko nad
    dolnym wierszem.
window-by-hand-two =
    Wytnij dwie jednakowe karty. Na środku jednej narysuj dwa pola obok siebie. W lewym wpisz
    gwiazdkę, a w prawym 1.
window-by-hand-one-window = Połóż na niej drugą kartę i wytnij okienko nad prawym polem.
window-by-hand-list = Nad każdym okienkiem wypisz liczby, które przez nie widać:
window-try-order = Czy kolejność kart z okienkami w stosie ma znaczenie?
    .answer =
        Nie. Pole widać tylko wtedy, gdy każda karta ma tam okienko, bez względu na to, która leży
        na wierzchu.
window-try-all-no = Co widać, jeśli widz przy każdej karcie powie „nie”?
    .answer = Gwiazdkę w lewym górnym rogu. Oznacza ona 0, które nie potrzebuje kluczy.
window-try-turn-all =
    W okienku widać { $secret }. Obracasz wszystkie karty z okienkami, ale nie spodnią. Które pole
    teraz widać?
    .answer = Przeciwległe, o numerze { $last } − { $secret } = { $partner }.
window-slip-flipped =
    <b>Karta leży drugą stroną do góry.</b> Wszystkie mają być odkryte. Obracaj je płasko na stole.
window-slip-crooked = <b>Stos jest krzywy.</b> Wyrównaj go, stukając dwiema krawędziami o stół.
window-credit =
    Zestawy z okienkami od dawna sprzedaje się jako łamigłówki. Ten sam pomysł, by złożyć karty i
    szukać otworu na wylot, służył do przeszukiwania katalogów bibliotecznych, zanim pojawiły się
    komputery.

window-flourish =
    Nie ma tu nic do liczenia, więc całą uwagę poświęć ukryciu obrotu. Kartę na <i>„tak”</i>
    odbieraj
    za bliższy koniec, a kartę na <i>„nie”</i> za dalszy. Resztę zrobi nadgarstek, gdy odkładasz ją
    na
    stos. Kartę bez okienek trzymaj w kieszeni i wsuń pod spód w ostatniej chwili:
    .said =
        „Ta przepowiednia powstała przed naszym spotkaniem. Trochę na niej tłoczno, więc ją zawężę”.

window-pattern =
    Okienka każdej karty pokazują dokładnie liczby z jej listy, a po obrocie wszystkie pozostałe.
    Każda karta zasłania połowę tego, co widać. Klucze się podwajają, a suma kluczy kart na
    <i>„tak”</i> to szukana liczba.
window-mistake-flip =
    <b>Odwracanie karty na drugą stronę.</b> To odbicie lustrzane. Sztuczka wymaga pół obrotu
    odkrytej karty.
window-mistake-order = <b>„Kolejność w stosie ma znaczenie”.</b> Niech uczniowie to sprawdzą.
window-topics = Połowienie i potęgi dwójki; system dwójkowy; obrót; część wspólna zbiorów
window-reason =
    { $level ->
        [starter] Połóż jedną kartę z okienkami na karcie bez okienek. Jaką część pól widzisz?
       *[core] Wyjaśnij, dlaczego po złożeniu wszystkich kart widać tylko jedno pole.
        [extension]
            Wyjaśnij, dlaczego po pół obrotu karta pokazuje dokładnie te liczby, które wcześniej
            zasłaniała.
    }
    .answer =
        { $level ->
            [starter] Połowę.
           *[core]
                Każda karta zasłania połowę widocznych jeszcze pól, a dzieląc { $cells } na pół tyle
                razy, ile jest kart, otrzymujemy 1.
            [extension]
                Obrót zamienia <i>n</i> z liczbą { $last } − <i>n</i>, w której wszystkie cyfry 0 i
                1 są zamienione, także ta sprawdzana przez kartę.
        }
