young-why = ¿Por qué funciona?
