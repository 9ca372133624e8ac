young-what-a-key-is =
    { $subject ->
        [number] Liczba w lewym górnym rogu karty to jej <b>klucz</b>.
        [day] Liczba w lewym górnym rogu karty to jej <b>klucz</b>.
       *[other]
            { CAPITAL(noun.each) } ma swój numer. Numer { noun.genitive } w lewym górnym rogu karty
            to jej <b>klucz</b>.
    }
young-one-suit = Karta z jednym symbolem nie ma klucza.
young-key = Klucz { $key }
young-no-key = Bez klucza

young-done-for-you = <b>Oto przykład.</b> { CAPITAL(noun.my) } jest { $where }.
young-then-check = Obliczaj odpowiedzi za pomocą kluczy. Potem sprawdzaj je na kartach.

young-ask = Pokazuj karty po kolei. Pytaj: <i>„Czy jest tu { noun.your }?”</i>
young-ask-shape = Jeśli tak, zapytaj o kształt.
young-stack =
    Zacznij od karty bez okienek. Kładź na niej pozostałe: prosto, gdy słyszysz <i>„tak”</i>, a do
    góry nogami, gdy słyszysz <i>„nie”</i>.
young-look-through = Zajrzyj w jedyne okienko, które zostało. Tam jest { noun.chosen }!
young-add = Dodaj klucze kart na <i>„tak”</i>. Już znasz sekret!
young-multiply =
    Pomnóż klucze kart na <i>„tak”</i>. Już znasz sekret! Jeśli nie ma żadnego <i>„tak”</i>, wynik
    to 1.
young-look-up = Znajdź ten numer na liście.
young-then-month = Potem tak samo odgadnij miesiąc.

young-example = <b>Spróbuj.</b> { CAPITAL(noun.chosen) } jest { $where }.
young-example-windows = Zobacz, jak z każdą kartą ubywa białych pól:
young-why-keys =
    Każda liczba składa się z kluczy i jest tylko na ich kartach. Każde <i>„tak”</i> daje ci więc
    kawałek sekretu.
young-why-windows =
    Każda karta zasłania połowę tego, co jeszcze widać. Na końcu zostaje tylko sekret.
young-fib =
    Możesz nawet wykryć kłamstwo! Policz każdy symbol na kartach na <i>„tak”</i>. Których jest
    nieparzysta liczba? Widz skłamał przy karcie, która ma właśnie te symbole.
