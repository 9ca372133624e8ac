listfile-unreadable =
    { $kind ->
        [pdf] to PDF, którego nie można wczytać jako listy
        [document] to dokument RTF lub stary dokument Word (.doc), którego nie można wczytać jako listy
        [office] ten plik ma hasło albo nie jest ani arkuszem, ani dokumentem
       *[other] pliku tego rodzaju nie można wczytać jako listy
    }
listfile-binary = to plik binarny, a nie tekst
listfile-save-as = zapisz go jako CSV, DOCX, XLSX albo zwykły tekst z jedną pozycją w wierszu
listfile-not-plain = to nie jest zwykły tekst
listfile-save-as-text = zapisz go jako plik tekstowy (.txt)
listfile-damaged = plik jest uszkodzony lub niekompletny
listfile-export-again = pobierz go lub wyeksportuj ponownie albo otwórz i zapisz nową kopię
listfile-open-quote = pole zaczyna się cudzysłowem, który nie jest zamknięty na jego końcu
listfile-close-quote = dodaj cudzysłów zamykający albo usuń otwierający

listfile-unknown-encoding = nie ma kodowania o nazwie „{ $name }”
listfile-encodings =
    użyj nazwy takiej jak utf-8, utf-16le, windows-1250 lub iso-8859-2 (środkowoeuropejskie) albo
    windows-1252 (zachodnie)
listfile-malformed = tekst nie jest poprawny w kodowaniu { $encoding }
listfile-guessed =
    plik nie jest w Unicode i wczytano go jako { $encoding }, więc sprawdź, czy „{ $word }” wygląda
    poprawnie
listfile-name-encoding =
    zapisz plik w UTF-8 albo podaj jego kodowanie w { $field }, na przykład windows-1250
listfile-if-utf-16 = jeśli to tekst w UTF-16, użyj { $change }

listfile-sheet = arkusz „{ $name }”
listfile-which-sheet = nie wiadomo, który arkusz lub która tabela zawiera listę
listfile-no-sheet = nie ma arkusza o nazwie „{ $name }”
listfile-one-sheet = wczytano arkusz „{ $name }”, a pozostałe pominięto
listfile-hidden-sheet = pominięto ukryty arkusz „{ $name }”
listfile-has-no-sheets = to nie jest skoroszyt, więc nie ma arkuszy do wyboru
