chart-title = Ile potrzeba kart?
chart-lead = Sztuczka „Odgadnij moją liczbę” działa przy każdej podstawie. Która jest najlepsza?
chart-places =
    W systemie o podstawie <i>b</i> karta pyta, czy na danej pozycji ukrytej liczby stoi określona
    cyfra. Cyfra 0 nie potrzebuje karty, więc liczba kart na pozycję to <i>b</i> − 1. Większa
    podstawa to mniej pozycji, ale więcej kart na każdą. Jeśli największa liczba, <i>n</i>, ma
    <i>d</i> cyfr w systemie o podstawie <i>b</i>, to:
chart-cards-formula = liczba kart = (<i>b</i> − 1) · <i>d</i>
chart-turned-round =
    I odwrotnie: <i>N</i> kart wypełnia <i>k</i> pozycji, gdzie <i>k</i> to <i>N</i> : (<i>b</i> −
    1) zaokrąglone w dół:
chart-range-formula = największa liczba = <i>b</i><sup><i>k</i></sup> − 1

chart-theorems = Dwa twierdzenia
chart-theorem-one =
    <b>Twierdzenie 1.</b> Żadna podstawa nie wymaga mniej kart niż podstawa 2. Remisuje z nią tylko
    podstawa 3, gdy największa liczba to { $ties }.
chart-theorem-two =
    <b>Twierdzenie 2.</b> Przy dowolnej liczbie kart podstawa 2 sięga dalej niż każda inna.
chart-proof =
    Dlaczego system dwójkowy jest najlepszy? Każde „tak” lub „nie” podwaja liczbę możliwości,
    więc <i>N</i> kart daje 2<sup><i>N</i></sup> układów odpowiedzi, a każda liczba potrzebuje
    własnego. System dwójkowy wykorzystuje wszystkie, zostawiając same „nie” dla zera. Inne systemy
    marnują każdy układ z dwoma „tak” na jednej pozycji.

chart-surprise = Niespodzianka przy { $max }
chart-reversal =
    Większa podstawa nie zawsze wymaga więcej kart. Aby dojść do { $max }, przy podstawie 4 potrzeba
    { $in-four } kart, a przy podstawie 5 tylko { $in-five }. To dlatego, że { $max } to
    4<sup>2</sup>: podstawa 4 musi właśnie otworzyć trzecią pozycję, a podstawie 5 wciąż wystarczają
    dwie.

chart-really = Wzór a karty naprawdę potrzebne
chart-empty-cards =
    Wzór liczy wszystkie karty najwyższej pozycji, nawet te bez żadnej liczby. Pustych kart nikt nie
    drukuje, więc naprawdę może ich być mniej. Oto oba wyniki dla liczb do { $max }:
chart-row-base = Podstawa
chart-row-formula = Ze wzoru
chart-row-really = Naprawdę
chart-real-ties =
    Przy takim liczeniu podstawa 2 nadal nie przegrywa, ale podstawa 3 częściej z nią remisuje: dla
    { $ties }. Wykresy pokazują wyniki ze wzoru.
chart-credit =
    Wzory, twierdzenia i dobór wykresów pochodzą z artykułu Guglielma Vesco <i>Guess my number! From
    binary magic to general bases</i> (arXiv:2510.01844).

chart-line = podstawa { $base }
chart-needs = podstawa { $base } wymaga { $count }.
chart-reaches = podstawa { $base } sięga do { $max }.
chart-cards-axis = Liczba kart

chart-by-range = Liczba kart przy rosnącym zakresie
    .axis = Największa liczba, n (skala logarytmiczna)
    .described =
        Wykres schodkowy liczby kart w zależności od największej liczby, od 1 do { $max }. Dla
        { $max }:
    .caption =
        Każda linia skacze w górę przy potęgach swojej podstawy. Żadna nie schodzi poniżej linii
        podstawy 2. Linie, które by się pokrywały, są lekko rozsunięte.

chart-by-cards = Jak daleko sięga dana liczba kart
    .across = Liczba kart, N
    .up = Największa liczba (skala logarytmiczna)
    .described =
        Wykres schodkowy największej liczby w zależności od liczby kart, od 1 do { $count }. Przy
        { $count } kartach:
    .caption =
        Każda linia siatki oznacza dziesięć razy więcej niż poprzednia. Wykres zaczyna się tam,
        gdzie kart wystarcza na jedną pozycję.

chart-by-base = Liczba kart przy kolejnych podstawach
    .panel = Liczby do { $max }
    .axis = Podstawa, b
    .described = Dla liczb do { $max }:
    .caption =
        Te linie są tak podobne, że każda z dziewięciu ma osobne pole. Pusty punkt oznacza podstawę,
        która wymaga mniej kart niż poprzednia.
