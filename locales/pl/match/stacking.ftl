stacking-title = { $title }: kolejność kart
stacking-lead =
    Jak ułożyć { WORDS($pairs, form: "feminine") } { $pairs ->
        [one] parę
        [few] pary
       *[many] par
    } zwykłych kart do gry.
stacking-mates =
    Dwie karty do gry to <b>bliźniaczki</b>, gdy mają tę samą wartość i obie są czarne albo obie
    czerwone. Piki łączą się z treflami, a kiery z karami. Czytaj rzędy od lewej do prawej: pierwsza
    karta leży na wierzchu zakrytej talii.
stacking-top = Górna połowa
stacking-bottom = Dolna połowa: bliźniaczki w tej samej kolejności
stacking-any-cards =
    Mogą być też inne karty, byle obie połowy miały tę samą kolejność. Przekładaj talię do woli, ale
    nigdy jej nie tasuj. Twoje zaklęcie:
stacking-whole-deck = Cała talia
stacking-jokers =
    Odłóż jokery. Ułóż każdy kolor od asa do króla, na przemian czarny i czerwony. Powstanie 26 par,
    do których potrzeba zaklęcia z 25 kroków.
stacking-rank =
    { $rank ->
        [1] A
        [11] W
        [12] D
        [13] K
       *[other] { $rank }
    }
