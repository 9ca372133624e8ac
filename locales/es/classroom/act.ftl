act-ages =
    { $level ->
        [starter] De 7 a 9 años.
       *[core] De 10 a 13 años.
        [extension] A partir de 14 años.
        [mixed] Para una clase con varios niveles.
    }
act-page-performs = La página web de las diapositivas también puede hacer de mago, en la segunda.
act-hand-out = Reparte las fichas. Cada una tiene sus números, así que pueden comentar los métodos.
act-watch-closely = Fíjate bien
act-test-idea = Prueba tu idea. El secreto está en la diapositiva siguiente.
act-show-me = Hazme el truco
