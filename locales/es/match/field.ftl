field-pairs = Parejas de cartas
    .about = De 2 a 26. El truco clásico usa cinco.
field-phrase = Frase mágica
    .about = Una palabra por pareja, salvo la última. Separa con / los pasos de varias palabras.
field-count = Cuántas frases
field-with = Un nombre, dos nombres o una celebración que incluir
