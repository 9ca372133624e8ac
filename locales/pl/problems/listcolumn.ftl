listcolumn-which = nie wiadomo, która kolumna zawiera listę
listcolumn-use = dla „{ $text }” użyj { $change }
listcolumn-join = aby połączyć dwie kolumny w „{ $text }”, użyj { $change }
listcolumn-one-column = albo wpisz pozycje w jednej kolumnie z nagłówkiem Imię lub Słowo
listcolumn-whole-lines =
    jeśli każdy cały wiersz to jedna pozycja, zapisz listę jako plik .txt bez tabulatorów

listcolumn-missing = nie ma kolumny „{ $name }”
listcolumn-twins = więcej niż jedna kolumna ma nagłówek „{ $name }”

listcolumn-not-pupils = nagłówek listy to „{ $text }”, co nie wskazuje na imiona uczniów
listcolumn-add-name = dodaj kolumnę z nagłówkiem Imię
listcolumn-anyway = aby mimo to wczytać tę kolumnę, użyj { $change }

listcolumn-first-entry = „{ $text }” wczytano jako pozycję listy
listcolumn-if-heading = jeśli to nagłówek, użyj { $change }
listcolumn-as-heading =
    „{ $text }” uznano za nagłówek; jeśli to pozycja listy, dodaj nad nią nagłówek Słowo
listcolumn-merged =
    kolumna { $column } nie ma nagłówka, więc uznano ją za dalszy ciąg imienia lub nazwiska po lewej
listcolumn-half =
    kolumna „{ $text }” zawiera chyba same imiona lub same nazwiska, a drugiej części nie znaleziono
listcolumn-other-half = kolumnę „{ $text }” uznano za drugą część każdego imienia i nazwiska
listcolumn-logins = kolumna „{ $text }” zawiera chyba loginy lub numery, a nie imiona
listcolumn-no-match = żaden wiersz nie ma „{ $value }” w kolumnie „{ $name }”; są tam: { $values }
listcolumn-no-condition = do wyboru wierszy potrzebne są kolumna i wartość
listcolumn-condition = wstaw między nie =, na przykład Klasa=7A
