font-damaged = to nie jest czcionka albo plik jest uszkodzony
font-no-outlines = ta czcionka nie ma konturów TrueType ani CFF do druku
font-hint-kinds = użyj pliku czcionki TrueType lub OpenType (.ttf, .otf, .woff, .woff2 lub .ttc)
font-colour = to czcionka kolorowa, a jej kolorowych obrazków nie da się wydrukować
font-hint-plain = użyj czcionki o zwykłych konturach; emoji są wbudowane i nie wymagają czcionki

font-too-many = za dużo czcionek: { $count }
font-hint-fewer = podaj najwyżej { $most }

font-embedding-forbidden =
    twórca tej czcionki zabrania jej osadzania, a jej litery znajdą się w plikach
font-subsetting-forbidden =
    twórca tej czcionki pozwala osadzać ją tylko w całości, a osadzone będą tylko użyte litery
font-hint-licence = sprawdź jej licencję przed udostępnieniem plików albo wybierz inną czcionkę

font-lacks-character = żadna czcionka nie ma znaku „{ $character }” (U+{ $code })
font-hint-add = zainstaluj na tym komputerze czcionkę, która go ma, albo podaj ją przez { $field }
font-borrowed =
    litery, których brak w naszych czcionkach, złożono czcionką z tego komputera: { $fonts }
font-draws-nothing = czcionka { $font } nic nie rysuje dla „{ $text }”
font-only-in-colour =
    kolorowa czcionka { $font } ma „{ $text }” tylko jako kolorowy obrazek, którego nie da się
    wydrukować
font-not-embeddable = czcionka { $font } jest uszkodzona i nie można jej osadzić w PDF
font-hint-replace = może być uszkodzona: pobierz ją ponownie albo wybierz inną przez { $field }

font-or-a-file = albo wskaż plik TrueType lub OpenType
font-no-bold = ta czcionka ma jedną grubość, więc nic w tekście nie będzie pogrubione
font-hint-variable = czcionka zmienna ma obie grubości w jednym pliku
font-size-out-of-range = tekst może mieć od { $least } do { $most } punktów
