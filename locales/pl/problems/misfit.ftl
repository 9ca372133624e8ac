misfit-title = tytuł nie mieści się na { a-card.locative }
misfit-label = na kartach tej wielkości nie ma miejsca na { $field }
misfit-link = kod QR tego linku byłby za drobny dla telefonu
misfit-shorter-link = użyj krótszego linku
misfit-giveaway =
    ten zestaw i jego metoda nie mieszczą się na składanej wizytówce przy { $points } pkt
misfit-entry = pozycja „{ $entry }” nie mieści się na { a-card.locative } przy { $points } pkt
misfit-numbers =
    { GROUPED($count) } { $count ->
        [one] liczba nie mieści
        [few] liczby nie mieszczą
       *[many] liczb nie mieści
    } się na { a-card.locative } przy co najmniej { $points } pkt
misfit-words =
    { GROUPED($count) } { $count ->
        [one] słowo nie mieści
        [few] słowa nie mieszczą
       *[many] słów nie mieści
    } się na { a-card.locative } przy co najmniej { $points } pkt
misfit-pictures =
    { GROUPED($count) } { $count ->
        [one] obrazek nie mieści
        [few] obrazki nie mieszczą
       *[many] obrazków nie mieści
    } się na { a-card.locative } przy co najmniej { $points } pkt
misfit-any-card =
    na jednej karcie nie da się zmieścić { GROUPED($count) } pozycji tej długości przy { $points }
    pkt
misfit-shorten = skróć ten tekst
misfit-shorter-list = użyj krótszej listy albo krótszych pozycji
misfit-smaller-range = zmniejsz { $max }
misfit-far-larger = użyj znacznie większego papieru

misfit-not-poker =
    ten zestaw byłby nieczytelny na kartach pokerowych, więc użyto formatu { $name ->
        [tarot] tarota
        [jumbo] jumbo
       *[other] { $size }
    }
misfit-small-type = pismo { $points } pkt trudno się czyta: pomogłyby większe karty
misfit-crib-is-a-page = ściągawka jest za długa do portfela, więc zajmuje całą stronę
