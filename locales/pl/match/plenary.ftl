plenary-matching =
    { $level ->
        [starter] W każdym stosie są dwie karty. Które słowa zadziałają?
       *[other] Czy jakaś liczba liter działa dla stosów po dwie, trzy, cztery i pięć kart?
    }
    .answer =
        { $level ->
            [starter] Każde słowo o nieparzystej liczbie liter.
           *[other] Tak: 59. O jeden więcej to 60, a to wielokrotność wszystkich czterech liczb.
        }
