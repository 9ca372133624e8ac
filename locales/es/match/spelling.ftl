spelling-stacked =
    Las cartas están ordenadas y boca abajo. Corta cuantas veces quieras y divídelas en dos
    montones.
spelling-cuts = Cortes hechos: { $count }.
spelling-cut = Cortar
spelling-split = Dividir el paquete
spelling-choose = Por cada letra, elige un montón
spelling-progress =
    Letra siguiente: { $letter }. Cartas por montón: { $count }. Parejas apartadas: { $aside }.
spelling-one-left = Queda una carta en cada montón
spelling-reveal = Descubrir las cartas
spelling-match = ¡Las dos últimas coinciden!
spelling-miss = No coinciden.
spelling-others = Y estas son las parejas que has apartado:
