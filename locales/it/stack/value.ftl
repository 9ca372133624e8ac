value-trick-stack = Il mazzo telepatico
    .about = Tagliano il mazzo e prendono una carta a testa. Tu le indovini tutte.
