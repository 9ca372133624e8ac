request-one-or-other = trzeba podać { $first } albo { $second }
request-keys-are-a-scheme = twoje klucze tworzą osobny system: pomiń { $omit }
request-list-sets-range = zakres wynika z długości listy: pomiń { $omit }
request-level-is-range = poziom wyznacza tu tylko zakres: pomiń { $omit }
request-needs-remainders = { $field } dotyczy tylko kart z resztami
