slide-pause = ¿Lo has descubierto?
slide-worksheet = Tu ficha
slide-share-methods = Tus preguntas son solo tuyas: comenta el método, no el resultado.
slide-plenary = Antes de irte
slide-together = Vamos a resolverlo juntos
slide-your-turn = Te toca: completa los huecos

slide-controls = Diapositivas
slide-previous = Anterior
slide-next = Siguiente
slide-full-screen = Pantalla completa
slide-place = { $number } de { $count }
