value-make-pack-match = Der Paartrick
value-make-match-check = Prüfung eines Spruchs
value-make-match-suggest = Passende Sprüche
value-make-match-fit = Sprüche aus eigenem Text
value-trick-match = Das letzte Paar passt
    .about = Einen Spruch buchstabieren, je Buchstabe einen Stapel wählen. Jedes Paar passt.
