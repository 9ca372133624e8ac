slide-pause = Macie już rozwiązanie?
slide-worksheet = Karta pracy
slide-share-methods = Każdy ma inne zadania, więc rozmawiajcie o metodach, a nie o wynikach.
slide-plenary = Zanim wyjdziecie
slide-together = Spróbujmy razem
slide-your-turn = Wasza kolej: uzupełnijcie luki

slide-controls = Slajdy
slide-previous = Wstecz
slide-next = Dalej
slide-full-screen = Pełny ekran
slide-place = { $number } z { $count }
