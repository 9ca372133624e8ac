listrow-headings = to wiersz nagłówków
listrow-directive = to instrukcja dla programu, jak czytać plik
listrow-above =
    { $count ->
        [one] pominięto, bo jest nad listą
       *[other] pominięto, bo są nad listą
    }
listrow-blank = pominięto, bo we wczytywanej kolumnie nic tu nie ma
listrow-hidden = pominięto z powodu ukrycia lub odfiltrowania
listrow-not-asked-for = poza wybranymi wierszami
listrow-no-value = pominięto, bo w kolumnie wybierającej wiersze nic tu nie ma
listrow-unlisted = pominięto, bo w odróżnieniu od reszty brak tu punktora lub numeru
listrow-in-the-file = pominięto, bo jest już w pliku
listrow-title =
    { $count ->
        [one] pominięto, bo wygląda na tytuł lub śródtytuł
       *[other] pominięto, bo wyglądają na tytuły lub śródtytuły
    }
listrow-repeated-headings =
    { $count ->
        [one] pominięto, bo to kolejny wiersz nagłówków
       *[other] pominięto, bo to kolejne wiersze nagłówków
    }
listrow-rule =
    { $count ->
        [one] pominięto, bo to tylko linia
       *[other] pominięto, bo to tylko linie
    }
listrow-summary =
    { $count ->
        [one] pominięto, bo to suma, średnia lub inny wiersz bez ucznia
       *[other] pominięto, bo to sumy, średnie lub inne wiersze bez uczniów
    }
listrow-no-name =
    { $count ->
        [one] pominięto, bo nie zawiera imienia
       *[other] pominięto, bo nie zawierają imion
    }
listrow-later-section =
    { $count ->
        [one] pominięto, bo jest w dalszej części raportu
       *[other] pominięto, bo są w dalszej części raportu
    }
listrow-same-pupil =
    { $count ->
        [one] pominięto, bo wcześniejszy wiersz ma to samo nazwisko i identyfikator
       *[other] pominięto, bo wcześniejsze wiersze mają te same nazwiska i identyfikatory
    }

listrow-maybe-title =
    { $count ->
        [one] wczytano jako pozycję, ale może to być tytuł lub przypadkowy wiersz
       *[other] wczytano jako pozycje, ale mogą to być tytuły lub przypadkowe wiersze
    }
listrow-maybe-summary =
    { $count ->
        [one] wczytano jako ucznia, ale może to nie być imię
       *[other] wczytano jako uczniów, ale mogą to nie być imiona
    }
listrow-maybe-staff =
    { $count ->
        [one] wczytano jako ucznia, ale może to być nauczyciel
       *[other] wczytano jako uczniów, ale mogą to być nauczyciele
    }
listrow-namesake =
    { $count ->
        [one] powtarza wcześniejsze dane; wczytano jako inną osobę
       *[other] powtarzają wcześniejsze dane; wczytano jako inne osoby
    }
listrow-part-of-name =
    { $count ->
        [one] zawiera samo imię lub samo nazwisko
       *[other] zawierają samo imię lub samo nazwisko
    }
listrow-crowded =
    { $count ->
        [one] wczytano jako jedną pozycję, ale chyba jest ich tu więcej
       *[other] każdy wczytano jako jedną pozycję, ale chyba jest ich tam więcej
    }
listrow-line-break =
    { $count ->
        [one] koniec wiersza lub tabulator w tej pozycji zamieniono na spację
       *[other] końce wierszy lub tabulatory w tych pozycjach zamieniono na spacje
    }
listrow-marker-removed =
    { $count ->
        [one] początek uznano za numer lub punktor i usunięto
       *[other] początek każdego uznano za numer lub punktor i usunięto
    }
listrow-marker-kept =
    { $count ->
        [one] początek zachowano, ale może to być numer lub punktor
       *[other] początek każdego zachowano, ale może to być numer lub punktor
    }
listrow-no-marker =
    { $count ->
        [one] wczytano jako pozycję, choć w odróżnieniu od reszty nie ma numeru ani punktora
       *[other] wczytano jako pozycje, choć w odróżnieniu od reszty nie mają numeru ani punktora
    }
