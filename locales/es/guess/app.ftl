app-start-words = Palabras, imágenes o cumpleaños
app-start-words-about = Piensan en un animal, un cumpleaños o algo de una lista tuya.
app-start-chart = ¿Cuántas tarjetas?
app-start-chart-about = Qué base necesita menos tarjetas y por qué nada supera al binario.

app-base = ¿Qué base?
