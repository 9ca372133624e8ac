crib-title = Promemoria
