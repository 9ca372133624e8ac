request-list-sets-pairs = liczba par wynika z długości listy: pomiń { $omit }
