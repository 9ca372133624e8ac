field-pairs = Pares de cartas
    .about = De 2 a 26. A mágica clássica usa cinco.
field-phrase = Frase mágica
    .about = Uma palavra para cada par, menos o último. Use / entre etapas de várias palavras.
field-count = Quantas frases
field-with = Um nome, dois nomes ou uma ocasião para incluir
