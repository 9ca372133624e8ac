summary-shorter-range = ses cartes s’arrêtent à { $max }, pour tenir sur la feuille
summary-scheme = de 1 à { $max } sur { $cards } cartes d’au plus { $fullest } nombres
summary-span = { $first } … { $last }
summary-then = { $first }, puis { $second }
