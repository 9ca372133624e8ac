app-title = cardgen: matematyczne sztuczki karciane gotowe do druku
app-tagline = Matematyczne sztuczki karciane gotowe do druku
app-private = Dane zostają na tym komputerze
app-private-in-full =
    Nazwiska uczniów i twoje pliki zostają w tej karcie przeglądarki. Nie są nigdzie wysyłane ani
    umieszczane w adresie. Przetrwają odświeżenie strony, a znikną po zamknięciu karty.
app-language = Język tej strony
app-open-project = Otwórz projekt
app-save-project = Zapisz projekt
app-skip = Przejdź do pobierania
app-close = Zamknij
app-cancel = Anuluj

app-needs-script = Ta strona wymaga JavaScriptu.
app-cannot-start = Nie udało się uruchomić strony. Wymaga przeglądarki z 2023 roku lub nowszej, z włączonym WebAssembly.

app-start-again = Zacznij od nowa
app-start-cards = Karty od ręki
app-start-lesson = Lekcja
app-start-lesson-about = Scenariusz, karty, inna karta pracy dla każdego i odpowiedzi.
app-start-magician = Zestaw magika
app-start-magician-about = Karty z rewersami, ściągawka, scenariusz i etui.
app-more = Więcej ustawień
app-changed = Zmieniono: { $count }
app-none = Brak
app-automatic = Automatycznie
app-every-row = Wszystkie
app-other-size = Inny rozmiar…
app-other-picture = Własny obrazek…
app-other-file = Własny plik…
app-size-of = { $label }: szerokość i wysokość
app-size-example = Na przykład 63x88mm lub 4x6in
app-kind-of-file = Rodzaj pliku
app-shuffle-again = Losuj ponownie
app-command = To samo w wierszu poleceń
app-command-files =
    Uruchom w folderze ze swoimi plikami. Wklejoną lub poprawioną listę najpierw zapisz.
app-copy = Kopiuj
app-copied = Skopiowano

app-choose-file = Wybierz plik
app-choose-files = Wybierz pliki
app-choose-folder = Wybierz folder
app-or-drop = lub upuść tutaj
app-remove = Usuń { $name }
app-pictures = Obrazki: { $count }
app-remove-all = Usuń wszystkie
app-file-needed = Potrzebny jest plik { $name }. Wybierz go lub upuść tutaj.
app-file-not-in-address =
    Pliki nigdy nie są zapisywane w adresie. Wybierz ten plik ponownie lub upuść go tutaj.
app-file-unwanted =
    Plik { $name } do niczego tu nie pasuje. Wybierz na początek coś, co z niego korzysta, i upuść
    go ponownie.
app-file-unreadable =
    Nie udało się odczytać { $name }. Jeśli to folder, otwórz go i wybierz pliki ze środka.
app-files-too-large =
    Te pliki zajmują razem ponad { $megabytes } MB. Wybierz mniej plików albo mniejsze.
app-do-without = Pomiń ten plik
app-use-it = Użyj tutaj: „{ $name }”
app-paste = Wpisz lub wklej tutaj
app-add-rows = Dopisz kolejne, po jednym w wierszu
app-rows-all-kept = Wczytano: { $kept }. Błędne wiersze odznacz lub popraw.
app-rows-kept =
    Zachowano: { $kept }, pominięto: { $others }. Każdy wiersz możesz zaznaczyć, odznaczyć lub
    poprawić.
app-keep-row = Zachowaj: { $text }
app-row-level = Poziom: { $text }
app-row-size = Wielkość tekstu: { $text }
app-level = Poziom
app-size = Rozmiar
app-row = Wiersz { $line }
app-added-row = Dopisany wiersz: { $text }
app-only-row = Drukuj ponownie tylko dla tej osoby: { $text }
app-more-rows = Pokaż więcej wierszy
app-save-list = Zapisz tę listę

app-result = Co otrzymasz
app-preview = Podgląd
app-parts = Części
app-part-at-level = { $part } ({ $level })
app-page = Strona { $page } z { $pages }
app-page-of-part = { $part }. { $place }
app-previous-page = Poprzednia strona
app-next-page = Następna strona
app-zoom-in = Powiększ
app-zoom-out = Pomniejsz
app-working = Rysowanie podglądu…
app-out-of-date = Ten podgląd jest nieaktualny
app-see-preview = Zobacz podgląd
app-show-me = Pokaż gdzie
app-try-again = Spróbuj ponownie

app-download = Pobierz
app-print = Drukuj
app-print-all = Drukuj dla klasy
app-try = Wypróbuj
app-present = Prezentuj
app-present-keys = → lub spacja: dalej. ←: wstecz. B: wygaś ekran. Esc: zakończ.
app-making = Tworzenie plików
app-zip = { $name } (plików: { $count })
app-downloaded = Pobrano plik { $name }.
app-saved-with-names = Plik { $name } jest w pobranych. Zawiera nazwiska uczniów, więc przechowuj go bezpiecznie.
app-print-part = Drukuj: { $part }
app-print-the-download = Pobrano plik { $name }. Otwórz go i wydrukuj bez skalowania.
app-the-pdf = PDF do druku
app-print-advice =
    Wybierz „Rozmiar rzeczywisty” lub 100%, a nie „Dopasuj do strony”. Jeśli okno drukowania się nie
    otworzy, użyj przycisku drukarki poniżej.
app-open-pdf = Otwórz PDF w nowej karcie
app-help = Pomoc
app-help-size = Druk w rzeczywistym rozmiarze
app-help-size-how =
    W oknie drukowania wybierz „Rozmiar rzeczywisty” lub 100% i sprawdź, czy format zgadza się z
    papierem w drukarce. Arkusz kart ma na brzegu małą linijkę. Jeśli pokrywa się z prawdziwą, karty
    mają właściwy rozmiar.
app-help-sides = Druk dwustronny
app-help-sides-how =
    Karty z rewersami zajmują obie strony papieru. Na arkuszu podano, czy odwracać wzdłuż długiej,
    czy krótkiej krawędzi; wybierz to samo w oknie drukowania. Jeśli rewersy są przesunięte, wybierz
    „{ $calibration }” w polu „{ $make }”, wydrukuj go i wpisz wynik w polu „{ $shift }”. Jeśli
    drukarka drukuje tylko jednostronnie, wybierz układ „{ $fold }” w sekcji „{ $more }”.
app-help-cutting = Wycinanie
app-help-cutting-how =
    Małe znaczniki pokazują, gdzie ciąć: przyłóż gilotynę lub linijkę do dwóch leżących naprzeciw
    siebie. Do cięcia nożyczkami ustaw „{ $guides }” na „{ $lines }” w sekcji „{ $more }”. Gruby
    papier jest trwalszy i nie prześwituje.
app-help-privacy = Prywatność
app-help-privacy-how =
    Aby wrócić do pracy innego dnia, naciśnij „{ $save }”. Ten plik zawiera podane nazwiska, więc
    przechowuj go ostrożnie.

app-bad-link = Nie udało się otworzyć tego linku.
app-bad-project = Nie udało się otworzyć tego projektu.
app-link-too-long = Jest za długi jak na nasz link.
app-only-in-the-command = To działa tylko w wierszu poleceń. Wybierz coś innego.
app-too-large-to-play = Ten zestaw jest za duży do gry na ekranie.
app-crashed =
    Programowi cardgen zabrakło pamięci albo wystąpił w nim błąd. Twoje ustawienia i pliki są
    bezpieczne: spróbuj ponownie lub zmniejsz nakład. ({ $why })

app-licences = Autorzy i licencje
app-credits =
    Karty dwójkowe są tradycyjne. Pomysł kart kolorowych podaje Fatin Sezin, a pozostałe podstawy i
    wykresy opierają się na artykule Guglielma Vesco „Guess my number! From binary magic to general
    bases” (arXiv:2510.01844). Karty Fibonacciego wykorzystują twierdzenie Édouarda Zeckendorfa, a
    karty wykrywające kłamstwo – kod Richarda Hamminga. Sztuczkę „Dwie ostatnie karty pasują”
    wymyślił Howard Adams.
app-licence =
    cardgen to wolne oprogramowanie na licencji MIT lub Apache 2.0. Ta strona zawiera też poniższe
    czcionki i biblioteki.
