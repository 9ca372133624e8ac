giveaway-secret = <b>Sekret.</b> Nie pokazuj tej strony.
giveaway-fold = Zegnij przy kreskach, tą stroną do środka
giveaway-prediction = Moja przepowiednia
giveaway-heading = Wizytówka ze sztuczką
giveaway-when =
    Jeśli masz wizytówki ze sztuczką, wręczaj je złożone, na pożegnanie, nigdy przed ostatnim
    numerem. O ile nie wybrano inaczej, uczą innej sztuczki, więc twoja pozostaje sekretem.
