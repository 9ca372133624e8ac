list-lines =
    { $count ->
        [one] wiersz { $numbers }
       *[other] wiersze { $numbers }
    }
list-rows =
    { $count ->
        [one] wiersz { $numbers }
       *[other] wiersze { $numbers }
    }
list-added = wśród dopisanych wierszy
list-quoted-row = { $number } („{ $text }”)
list-more = jeszcze { $count }

list-empty = lista jest pusta
list-one-a-line = wpisz po jednej pozycji w wierszu i sprawdź, czy plik został zapisany
list-empty-column = lista jest pusta: pod nagłówkiem „{ $text }” nic nie ma
list-fill-in = wypełnij tę kolumnę albo wybierz inną
list-all-hidden = lista jest pusta: wszystkie wiersze są ukryte lub odfiltrowane
list-show-rows = odkryj w arkuszu potrzebne wiersze i zapisz go ponownie
list-one-line =
    cała lista jest w jednym wierszu, który podzielono na { $count } { $count ->
        [one] pozycję
        [few] pozycje
       *[many] pozycji
    }
list-only-capitals = „{ $text }” różni się od innej pozycji tylko wielkością liter
list-repeat = pozycja „{ $text }” się powtarza
list-change-one = usuń lub zmień jedną z nich, bo sztuczka ich nie rozróżni

list-extra-field = pól jest więcej niż nagłówków i pole „{ $text }” nie ma żadnego
list-add-quotes =
    ujmij w cudzysłów każdą wartość z przecinkiem lub średnikiem albo dodaj brakujący nagłówek
list-control = pozycja „{ $text }” zawiera znak sterujący U+{ $code }
list-type-again = wpisz tę pozycję ponownie
list-long-entry = pozycja „{ $text }” przekracza limit { $limit } znaków
list-shorten = skróć ją albo umieść każdą pozycję w osobnym wierszu
list-date = kolumna { $column } zawiera datę lub godzinę, a nie tekst
list-formatted-number =
    kolumna { $column } zawiera liczbę { $text }, sformatowaną tak, że wygląda inaczej
list-cell-error = kolumna { $column } zawiera błąd „{ $text }”
list-no-result = kolumna { $column } zawiera formułę bez zapisanego wyniku
list-as-shown =
    wpisz tę pozycję jako tekst albo otwórz skoroszyt i zapisz arkusz jako CSV, aby zachować to, co
    widać
