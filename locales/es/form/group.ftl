group-deck = Qué hay en las tarjetas
group-card = Tamaño, orden y dorsos
group-brand = Tu nombre y tu logotipo
group-style = Título, tinta y fuentes
group-sheet = Papel y corte
group-quantity = Cantidad
group-list = Lectura de tu lista
group-output = Archivos
