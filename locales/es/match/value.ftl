value-make-pack-match = El truco de las parejas
value-make-match-check = Comprobación de una frase
value-make-match-suggest = Frases que sirven
value-make-match-fit = Frases de un texto tuyo
value-trick-match = Las dos últimas coinciden
    .about = Deletrean una frase y eligen un montón por letra. Todas las parejas coinciden.
