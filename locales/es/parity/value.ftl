value-trick-parity = La pieza volteada
    .about = Voltean una pieza de un cuadrado mientras no miras. Tú la encuentras.
