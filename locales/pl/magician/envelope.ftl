envelope-box = Pudełko
envelope-wallet = Etui

envelope-cut =
    <b>Wytnij</b> wzdłuż linii ciągłej. <b>Nagnieć</b> linie przerywane i zegnij je od siebie.
envelope-glue-box =
    <b>Wklej</b> szary pasek pod przeciwległy bok. Zagnij skrzydełka i wsuń obie klapki.
envelope-glue-wallet =
    <b>Wklej</b> oba szare paski pod ściankę z wycięciem. Wsuń klapkę, aby zamknąć.

envelope-net = Siatka do wycięcia i złożenia. Napis: { $words }
