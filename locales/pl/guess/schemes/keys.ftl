keys-name = karty z własnymi kluczami

keys-traditional =
    Tradycyjne karty mają klucze 1, 2, 4, 8 i tak dalej, więc rozpozna je każdy, kto zna system
    dwójkowy.
keys-doubling =
    { $cards ->
        [one] Ten zestaw ma klucz { $keys }, tak jak one, choć inne też by działały.
       *[other] Ten zestaw ma klucze { $keys }, tak jak one, choć inne też by działały.
    }
keys-chosen = Ten zestaw ma specjalnie dobrane klucze: { $keys }.
keys-greedy =
    Aby umieścić liczbę na kartach, działaj zachłannie: odejmuj za każdym razem największy nieużyty
    klucz, który się mieści. Oto { $secret }:
keys-other-ways =
    Dlatego liczba { $secret } jest { $where }. Być może da się ją złożyć z kluczy inaczej, ale to
    nie szkodzi. Którykolwiek sposób jest na kartach, suma kluczy się zgadza.
keys-which = Jakie klucze się nadają?
keys-test =
    Pierwszy klucz to zawsze 1, a żaden następny nie może przekraczać sumy poprzednich o więcej niż
    jeden. Przy większym skoku zostałaby liczba za duża dla mniejszych kluczy, a za mała dla nowego.
    Te klucze spełniają warunek:
keys-total-before = Suma poprzednich
keys-biggest-allowed = Największy dozwolony
keys-back-to-binary = Wybieraj zawsze największy dozwolony, a wrócisz do kluczy dwójkowych.

keys-by-hand =
    Każdą liczbę do { $max } złóż z kluczy, zawsze biorąc największy nieużyty, który się mieści.
keys-try-gap = Czy zestaw z kluczami 1, 2 i 5 by działał?
    .answer = Nie. Dwa pierwsze dają razem tylko 3, więc nie da się złożyć 4.
keys-try-next = Jaki największy klucz można dodać do tego zestawu? Do ilu sięgałby wtedy zestaw?
    .answer =
        Suma kluczy to { $total }, więc następnym może być { $key }. Zestaw sięgałby wtedy do
        { $reach }.
keys-slip =
    <b>Stare nawyki.</b> Jeśli znasz karty dwójkowe, uważaj: odczytuj te klucze, zamiast je
    zgadywać.
keys-credit =
    Warunek na dobry zestaw kluczy to kryterium Browna, od nazwiska J. L. Browna, który opublikował
    je w 1961 roku.

keys-flourish-doubling =
    Te klucze to potęgi dwójki, które zauważy każdy, kto zna sztuczkę. Nie daj się przyłapać na
    zerkaniu w róg.
keys-flourish =
    To karty dla widza, który zna sztuczkę dwójkową. Będzie szukał podwajających się kluczy, więc
    najpierw pokaż kartę, która łamie tę regułę, i poczekaj, aż się podda.
keys-at-most =
    { $key-count ->
        [one] Nigdy nie masz do dodania więcej niż jednego klucza.
       *[other] Nigdy nie masz do dodania więcej niż { WORDS($key-count, form: "genitive") } kluczy.
    }

keys-pattern =
    Suma kluczy kart na <i>„tak”</i> to szukana liczba. Każdą liczbę składa się, biorąc największy
    klucz, który się w niej mieści, a potem największy, który mieści się w reszcie.
keys-mistake-any-keys =
    <b>„Wystarczą dowolne klucze o dobrej sumie”.</b> Liczbę można czasem złożyć na kilka sposobów.
    Karty używają tylko tego, w którym najpierw bierze się największy klucz.
keys-mistake-rule = <b>„Klucze muszą rosnąć według reguły”.</b> Wystarczy, że nie zostawiają luk.
keys-topics = Rozkładanie liczb na składniki; ciągi; algorytmy zachłanne, jak przy wydawaniu reszty
keys-reason =
    { $level ->
        [starter] Dlaczego jednym z kluczy musi być 1?
       *[core] Wyjaśnij, dlaczego zestaw z kluczami 1, 2 i 5 by nie działał.
        [extension]
            Z pewnych kluczy można złożyć każdą liczbę aż do ich sumy <i>T</i>. Wykaż, że nowy klucz
            nie większy niż <i>T</i> + 1 nie zostawia luki.
    }
    .answer =
        { $level ->
            [starter] Inaczej nie da się złożyć liczby 1.
           *[core] Dwa pierwsze dają tylko 3, a 5 to za dużo, więc nie da się złożyć 4.
            [extension]
                Z nowym kluczem <i>k</i> można złożyć także liczby od <i>k</i> do <i>k</i> +
                <i>T</i>. Łączą się one z zakresem od 1 do <i>T</i>, o ile <i>k</i> ≤ <i>T</i> + 1.
        }
