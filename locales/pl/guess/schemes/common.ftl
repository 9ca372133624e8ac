common-example =
    { $key-count ->
        [0] Na przykład { entry.the } { entry.is } { $where }.
        [1] Na przykład { entry.the } { entry.is } { $where }.
       *[other] Na przykład { entry.the } { entry.is } { $where }: <b>{ $sum }</b>.
    }
common-old-trick =
    Tabele do odgadywania wieku lub pomyślanej liczby to stara zabawa towarzyska. Nie wiemy, kto ją
    wymyślił.
common-menu-apart = Karta „Do wyboru” się nie liczy.

common-to-base = Ze zwykłego zapisu na system o podstawie { $base }
common-divide = Dziel przez { $base } tak długo, aż nic nie zostanie, i zapisuj reszty:
common-read-up = Odczytaj reszty od dołu do góry, a otrzymasz { $numeral }.
common-back-again = I z powrotem
common-multiply-out = Pomnóż każdą cyfrę przez wartość jej pozycji i dodaj wyniki:

common-take-cards =
    { $cards ->
        [one] Weź jedną kartę. W lewym górnym rogu wpisz klucz: { $keys }.
       *[other] Weź { cards }. W lewym górnym rogu każdej wpisz klucz: { $keys }.
    }
common-write-number = Wpisz liczbę na kartę każdego użytego klucza. Powinno wyjść tak:

common-one-more-card = Jaki klucz miałaby następna karta? Do ilu sięgałby wtedy zestaw?
    .answer = Miałaby klucz { $key }. Po uzupełnieniu wszystkich kart zestaw sięgałby do { $reach }.
