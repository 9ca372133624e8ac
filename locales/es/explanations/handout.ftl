handout-effect = El efecto
handout-perform = Cómo se hace
handout-why = Por qué funciona
handout-try = Para practicar
handout-wrong = Si algo falla
handout-credit = De dónde viene
handout-answers = Soluciones
