picture-unknown-format = to nie jest obrazek PNG, JPEG ani WebP
picture-cut-short = nie można odczytać obrazka, bo plik jest ucięty
picture-damaged = nie można odczytać obrazka ({ $why })
picture-hint-save-again = otwórz go w edytorze grafiki i zapisz ponownie jako PNG, JPEG lub WebP
picture-too-large = obrazek o wymiarach { GROUPED($width) } × { GROUPED($height) } px jest za duży
picture-hint-scale-down = zmniejsz go: na kartę w zupełności wystarczy 2000 pikseli szerokości

picture-blank = strona tego rysunku jest pusta
picture-hint-export = otwórz go w programie graficznym i wyeksportuj jako PNG
picture-has-text = ten rysunek zawiera edytowalny tekst, którego czcionek nie ma w pliku
picture-hint-outline-text =
    zamień tekst na krzywe w programie graficznym albo wyeksportuj rysunek jako PNG
picture-links-out = ten rysunek wymaga innego pliku, a nic spoza niego nie jest wczytywane
picture-hint-embed = osadź jego obrazki w programie graficznym albo wyeksportuj go jako PNG

picture-profile-unusable =
    nie można użyć profilu kolorów tego obrazka, więc barwy mogą być przekłamane
picture-inks-without-profile =
    ten obrazek CMYK nie ma profilu kolorów, więc barwy mogą być przekłamane
picture-hint-save-as-srgb = otwórz go w edytorze grafiki i zapisz ponownie w sRGB

picture-bulky =
    te pliki zajmą około { GROUPED($megabytes) } MB, bo każda strona ma własną kopię obrazków
picture-hint-pdf = użyj { $change }: PDF przechowuje każdy obrazek tylko raz

picture-by-number = obrazek { $number }

picture-png-no-pixels = przy { $dpi } dpi strona nie ma ani jednego piksela
picture-png-too-large = PNG o wymiarach { GROUPED($width) } × { GROUPED($height) } px jest za duży
picture-hint-lower-dpi =
    użyj { $change } lub mniej albo pliku PDF, który jest ostry w każdym rozmiarze
