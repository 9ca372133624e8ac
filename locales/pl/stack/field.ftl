field-spectators = Widzowie
    .about = Dla trzech osób potrzeba 8 kart, dla czterech 16, a dla pięciu 32.
