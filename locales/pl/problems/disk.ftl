disk-error = błąd: { $text }
disk-warning = ostrzeżenie: { $text }
disk-hint = wskazówka: { $text }
disk-takes-no-options = „cardgen { $command }” nie przyjmuje opcji

disk-no-folder = nie można zapisać { $name }: folder nie istnieje
disk-make-folder = najpierw utwórz folder
disk-is-a-folder = nie można zapisać { $name }: to folder
disk-file-in-the-way = nie można zapisać { $name }: w miejscu folderu jest plik
disk-read-only = nie można zapisać { $name }: plik jest tylko do odczytu albo nie masz uprawnień
disk-elsewhere = wybierz inną nazwę lub inny folder
disk-full = nie można zapisać { $name }: dysk jest pełny
disk-free-space = zwolnij miejsce albo zapisz na innym dysku
disk-unwritable = nie można zapisać { $name }: { $why }
disk-close-program = zamknij program, który używa tego pliku, albo wybierz inne miejsce
disk-is-an-input = { $name } to jeden z plików, które to polecenie odczytuje
disk-not-ours = { $name } to plik innego rodzaju, więc go nie zastąpiono
disk-another-name = podaj w { $field } inną nazwę pliku
disk-in-the-way = { $name } już istnieje i nie został zastąpiony: nie pochodzi z cardgen albo był edytowany
disk-move-it = przenieś go, zmień jego nazwę albo podaj w { $field } inny folder
disk-needs-a-zip = zwykły plik projektu nie odnalazłby później tych plików
disk-gibberish = ten plik byłby w terminalu nieczytelny
disk-no-standard-output = nie można pisać na standardowe wyjście: { $why }
disk-send-elsewhere = skieruj wynik gdzie indziej

disk-more = jeszcze { GROUPED($count) }
disk-rewritten =
    w { $folder } zapisano ponownie, bez zmian, { GROUPED($count) } { $count ->
        [one] plik
        [few] pliki
       *[many] plików
    }
disk-replaced =
    w { $folder } zastąpiono { GROUPED($count) } { $count ->
        [one] plik innym
        [few] pliki innymi
       *[many] plików innymi
    }: { $names }
disk-moved = wcześniejsze pliki przeniesiono do { $folder }: { $names }
disk-left-over =
    { $folder } nadal zawiera { GROUPED($count) } { $count ->
        [one] wcześniejszy plik, który może
        [few] wcześniejsze pliki, które mogą
       *[many] wcześniejszych plików, które mogą
    } nie pasować do nowych: { $names }
disk-remove-left-over =
    usuń to, czego już nie potrzebujesz, aby stare pliki nie pomieszały się z nowymi
