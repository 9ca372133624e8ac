giveaway-question = { think-of }. ¿En cuáles de estas tarjetas está?
giveaway-question-and-lie = { think-of }. ¿En qué tarjetas está? Puedes mentir una vez.
giveaway-question-and-shape = { think-of }. ¿En qué tarjetas está, y con qué figura?
giveaway-catch-the-lie =
    Cuenta cada palo en las tarjetas del <i>sí</i>. Si alguno sale impar, ha mentido en la que tiene
    justo esos palos: invierte esa respuesta. Luego suma las claves de las tarjetas del <i>sí</i>
    que tengan dos palos o más.
