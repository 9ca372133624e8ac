value-trick-parity = Odwrócona płytka
    .about = Gdy nie patrzysz, widz odwraca jedną płytkę w kwadracie. Ty ją znajdujesz.
