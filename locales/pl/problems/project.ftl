project-line = wiersz { $line }
project-syntax = nie można odczytać tego wiersza
project-example =
    wpisz klucz, znak równości i jedną wartość, a tekst ujmij w cudzysłów: scheme = "base4"
project-straight-quotes =
    użyj cudzysłowów prostych ("), a nie drukarskich; wpisuje je zwykły edytor tekstu
project-forward-slashes = zapisz ścieżkę z / zamiast \ albo ujmij ją w apostrofy
project-path-has-escape = ścieżka dla „{ $key }” zawiera \, który odczytano jako znak specjalny
project-unknown-key = „{ $key }” nie jest znanym kluczem
project-keys-are-options = klucze to długie opcje polecenia, na przykład scheme i card-size
project-key-twice = „{ $key }” podano dwa razy
project-not-one-value = „{ $key }” przyjmuje jedną wartość
project-cannot-save = „{ $key }” działa tylko w wierszu poleceń
project-remove-line = usuń ten wpis
project-makes-nothing = nie podano, co utworzyć
project-add-make = dodaj wiersz taki jak make = "pdf cards" lub make = "pack classroom"
project-newer =
    ten projekt zapisał nowszy cardgen: ma wersję { $version }, a ten program czyta wersję
    { $known }
project-update = zaktualizuj cardgen i otwórz projekt ponownie
project-bad-version = nie ma wersji „{ $version }”
project-write-version = wpisz version = { $known }
project-damaged = plik zip jest uszkodzony lub ma hasło
project-not-one-inside =
    { $count ->
        [0] ten zip nie zawiera pliku projektu (.toml)
       *[other] ten zip zawiera kilka plików projektu (.toml)
    }
project-not-inside = projekt wymaga pliku { $name }, którego nie ma w zipie
project-save-again = użyj zipa, który cardgen zapisał jako projekt, albo zapisz projekt ponownie
project-too-large = projekt mieści najwyżej { $megabytes } MB w { GROUPED($count) } plików
project-smaller-files = użyj mniejszej liczby obrazków i czcionek albo mniejszych plików
