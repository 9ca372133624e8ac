deck-part-left-out = pominięto { $name }: { $why }

deck-too-many-pupils = { GROUPED($count) } uczniów to za dużo na jeden raz
deck-year-at-a-time = limit to { GROUPED($most) }: przygotuj każdy rocznik osobno
