picture-unknown-format = to nie jest obrazek PNG, JPEG, GIF, BMP, SVG ani WebP
picture-foreign-format = ten obrazek jest w formacie { $format }, którego nie da się odczytać
picture-hint-convert = otwórz go w programie, który go wyświetla, i wyeksportuj jako JPEG lub PNG
picture-hint-take-out = jeśli nie ma trafić na karty, usuń go z folderu
picture-hint-others = to samo dotyczy: { $names }
picture-cut-short = nie można odczytać obrazka, bo plik jest ucięty
picture-damaged = nie można odczytać obrazka ({ $why })
picture-hint-save-again = otwórz go w edytorze grafiki i zapisz ponownie jako PNG, JPEG, GIF, BMP, SVG lub WebP
picture-too-large = obrazek o wymiarach { GROUPED($width) } × { GROUPED($height) } px jest za duży
picture-hint-scale-down = zmniejsz go: na kartę w zupełności wystarczy 2000 pikseli szerokości

picture-blank = strona tego rysunku jest pusta
picture-hint-export = otwórz go w programie graficznym i wyeksportuj jako PNG
picture-hint-outline-text =
    zamień tekst na krzywe w programie graficznym albo wyeksportuj rysunek jako PNG
picture-stand-in = tekst tego rysunku wymaga czcionki { $fonts }, a narysowano go czcionką { $font }
picture-links-out =
    ten rysunek wymaga innego pliku, „{ $name }”, a nic nie jest wczytywane z zewnątrz
picture-hint-embed = osadź obrazki i style w programie graficznym albo wyeksportuj rysunek jako PNG
picture-unsupported = ten rysunek używa { $what }, czego nie da się narysować
picture-embeds-unreadable = zabrakłoby obrazka z tego rysunku: { $why }
picture-too-deep =
    ten rysunek zagnieżdża grupy, przycięcia lub maski na ponad { GROUPED($most) } poziomach
picture-too-intricate =
    ze wszystkimi powtórzeniami ten rysunek przekracza { GROUPED($most) } elementów lub
    { $megabytes } MB
picture-too-many-styles =
    zastosowanie arkusza stylów tego rysunku wymaga ponad { GROUPED($most) } kroków
picture-too-much-memory =
    wzory, maski, filtry lub obrazki tego rysunku zajęłyby ponad { $megabytes } MB pamięci
picture-too-much-work =
    warstwy tego rysunku mają łącznie ponad { GROUPED($most) } pikseli, zbyt wiele do narysowania

picture-profile-unusable =
    nie można użyć profilu kolorów tego obrazka, więc barwy mogą być przekłamane
picture-inks-without-profile =
    ten obrazek CMYK nie ma profilu kolorów, więc barwy mogą być przekłamane
picture-hint-save-as-srgb = otwórz go w edytorze grafiki i zapisz ponownie w sRGB

picture-bulky =
    te pliki zajmą około { GROUPED($megabytes) } MB, bo każda strona ma własną kopię obrazków
picture-hint-pdf = użyj { $change }: PDF przechowuje każdy obrazek tylko raz

picture-by-number = obrazek { $number }
picture-device-name =
    nie ma podpisów, bo { $name } wygląda na nazwę nadaną przez aparat lub aplikację
picture-hint-rename = aby mieć podpisy, nadaj każdemu plikowi nazwę do wydrukowania

picture-png-no-pixels = przy { $dpi } dpi strona nie ma ani jednego piksela
picture-png-too-large = PNG o wymiarach { GROUPED($width) } × { GROUPED($height) } px jest za duży
picture-hint-lower-dpi =
    użyj { $change } lub mniej albo pliku PDF, który jest ostry w każdym rozmiarze
