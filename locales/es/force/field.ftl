field-total = Total que predecir
    .about = Una edad, un año o un número de aula, de 15 a 1{"\u00A0"}000{"\u00A0"}000.
