request-does-not-apply = { $field } nie dotyczy { $make }
request-is-for = pomiń { $omit }; to ustawienie dla { $uses }
request-missing = brakuje { $field }
request-give-it = podaj wartość { $field }
request-no-such-pupil = na liście klasy nie ma osoby „{ $name }”

request-clash = { $field } nie łączy się z { $cause }
request-trick-has = części tej sztuczki to { $parts }
request-not-for-this-trick = ta sztuczka z tego tutaj nie korzysta: pomiń { $omit }
request-one-kind-of-entry = zestaw pokazuje rzeczy jednego rodzaju: pomiń { $omit }
request-roster-says = liczba wynika z listy klasy: pomiń { $omit }
request-shop-settles = decyduje o tym szablon drukarni: pomiń { $omit }
request-stock-settles = decyduje o tym perforacja: pomiń { $omit }
request-no-sheet = każda strona to sama karta, bez arkusza dookoła: pomiń { $omit }
request-fold-is-one-sided = karty składane drukuje się jednostronnie: pomiń { $omit }
request-pupils-cards-are-plain =
    karty uczniów drukuje się jednostronnie na zwykłym papierze: pomiń { $omit }
request-whole-path = nazwa pliku określa też jego folder: pomiń { $omit }

request-needs-list = { $field } nic nie zmienia bez listy
request-needs-roster = { $field } nic nie zmienia bez listy klasy
request-needs-levels = { $field } nic nie zmienia bez kolumny poziomów
request-needs-pictures = { $field } nic nie zmienia bez własnych obrazków
request-needs-backs = { $field } nic nie zmienia bez rewersów
request-needs-shuffling = { $field } nic nie zmienia bez losowania
request-needs-pixels = { $field } nic nie zmienia bez plików PNG

request-no-such-file = nie ma takiego pliku ani folderu
request-check-the-name = sprawdź pisownię i bieżący folder
request-is-a-folder = to folder, a nie plik
request-name-a-file = wskaż plik w tym folderze
request-not-a-folder = to nie jest folder
request-name-the-folder = wskaż folder, w którym są pliki
request-unreadable = nie można odczytać: { $why }
request-check-access = sprawdź, czy masz uprawnienia i czy inny program nie blokuje pliku
request-file-too-large = plik ma ponad { $megabytes } MB
request-check-the-file = sprawdź, czy to właściwy plik, albo użyj mniejszego
request-picture-count =
    folder zawiera { GROUPED($count) } { $count ->
        [one] obrazek
        [few] obrazki
       *[many] obrazków
    } PNG, JPEG, GIF, BMP, SVG lub WebP
request-picture-limit = zestaw przyjmuje od 1 do { GROUPED($most) }
request-needs-trick = { $field } dotyczy innej sztuczki
