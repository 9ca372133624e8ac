method-stack =
    Połóż na stole odkrytą kartę bez okienek. Kładź na niej pozostałe: prosto, gdy słyszysz „tak”, a
    do góry nogami, wciąż odkryte, gdy słyszysz „nie”. Wyrównaj stos, a w jedynym otwartym okienku
    ukaże się { noun.chosen }.

method-key-on-back = Klucz karty jest zaznaczony na jej rewersie.
method-key-of-entry = Klucz karty to numer { noun.genitive } w jej { corner }.
method-key-in-corner = Klucz karty to liczba w jej { corner }.

method-deal = Rozkładaj karty na dwa stosy: <i>„tak”</i> i <i>„nie”</i>.
method-count-backs = Policz każdy symbol, który wskazują rewersy w stosie <i>„tak”</i>.
method-count-corners = Policz każdy symbol w rogach kart ze stosu <i>„tak”</i>.
method-not-their-suits = Symbole samych kart do gry się nie liczą.
method-mend =
    Jeśli wszystkie wyniki są parzyste, widz mówił prawdę. Jeśli nie, skłamał przy karcie z
    dokładnie
    tymi symbolami, które wyszły nieparzyście: przełóż ją na drugi stos. Odłóż karty z jednym
    symbolem i
    dodaj klucze pozostałych w stosie <i>„tak”</i>.

method-digits =
    Klucz każdej karty, na której jest { noun.chosen }, policz { $counts }. Dodaj wszystko.
method-digit = { how-often } przy { hue.locative }
method-smallest =
    Z każdej karty, na której jest { noun.chosen }, weź najmniejszą liczbę w kształcie podanym przez
    widza.
method-add-these = Dodaj te liczby.
method-multiply-these = Pomnóż te liczby.

method-add = Dodaj klucze kart, na których jest { noun.chosen }.
method-multiply =
    Pomnóż klucze kart, na których jest { noun.chosen }. Jeśli nie ma takiej karty, wynik to jeden.

method-look-up = Odszukaj wynik na ponumerowanej liście.

method-card-as-number =
    To jej wartość, od asa (jeden) do króla (trzynaście), plus trzynaście za kier, dwadzieścia
    sześć za pik lub trzydzieści dziewięć za karo.
method-name-the-card =
    Odejmuj od wyniku trzynaście, aż zostanie najwyżej trzynaście: to wartość karty. Jedno
    odejmowanie oznacza kier, dwa – pik, trzy – karo, a żadne – trefl.

method-then-month =
    Tak poznasz dzień. Zrób to samo z kartami miesięcy: styczeń to jeden, luty to dwa i tak dalej.
method-stack-month = Potem tak samo ułóż drugi stos, z kart miesięcy.
method-keys-of-card = na karcie { $key }: { $keys }
method-month-keys = Klucze ich kształtów to: { $table }. Odejmuj { $modulus }, dopóki się da.
