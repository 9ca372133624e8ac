check-pile = Stos
check-step = Krok
check-letters = Litery
check-works = Działa?
check-counts = Dobre liczby liter
check-missing = (brak)
check-yes = tak
check-no = NIE
check-too-many = żadna: o krok za dużo

check-passed = To zaklęcie działa dla { $pairs } par.
check-failed = To zaklęcie nie działa dla { $pairs } par.

check-nothing-fits = Nic w tym tekście nie działa dla { $pairs } par.
check-nearest =
    { $done ->
        [0]
            Najlepszy fragment, od wiersza { $line }, daje 0 z { $steps } { $steps ->
                [one] kroku
               *[other] kroków
            }.
       *[other] Najlepszy fragment, od wiersza { $line }, daje { $done } z { $steps } kroków:
    }
check-text-ends = Następny krok wymaga { $counts } liter, ale tekst się tu kończy.
check-text-goes-on = Następny krok wymaga { $counts } liter, a dalej w tekście jest: „{ $text }”
