spelling-stacked =
    Karty są ułożone i zakryte. Przełóż talię, ile razy chcesz, a potem podziel ją na dwa stosy.
spelling-cuts = Liczba przełożeń: { $count }.
spelling-cut = Przełóż talię
spelling-split = Podziel talię
spelling-choose = Przy każdej literze wybierz stos
spelling-progress =
    Następna litera: { $letter }. Kart w stosie: { $count }. Odłożonych par: { $aside }.
spelling-one-left = W stosach zostało po jednej karcie
spelling-reveal = Odkryj karty
spelling-match = Dwie ostatnie karty pasują!
spelling-miss = Nie pasują.
spelling-others = A oto odłożone pary:
