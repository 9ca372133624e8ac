value-trick-force = Szczęśliwa suma
    .about = Widz zakreśla dowolne liczby w tabeli. Suma to przepowiedziany wiek lub rok.
value-giveaway-force = Szczęśliwa suma
