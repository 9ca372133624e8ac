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
misfit-shorter-list = użyj krótszej listy albo krótszych pozycji
misfit-smaller-range = zmniejsz { $max }
misfit-far-larger = użyj znacznie większego papieru

misfit-small-type = pismo { $points } pkt trudno się czyta: pomogłyby większe karty
