check-pile = Montón
check-step = Paso
check-letters = Letras
check-works = ¿Sirve?
check-counts = Cantidades que sirven
check-missing = (falta)
check-yes = sí
check-no = NO
check-too-many = ninguna: sobra un paso

check-passed = Esta frase sirve para { $pairs } parejas.
check-failed = Esta frase no sirve para { $pairs } parejas.

check-nothing-fits = Nada de este texto sirve para { $pairs } parejas.
check-nearest =
    { $done ->
        [0]
            { $steps ->
                [one] El mejor fragmento, desde la línea { $line }, logra 0 de { $steps } paso.
               *[other]
                    El mejor fragmento, desde la línea { $line }, logra 0 de los { $steps } pasos.
            }
       *[other]
            El mejor fragmento, desde la línea { $line }, logra { $done } de los { $steps } pasos:
    }
check-text-ends = El paso siguiente necesita { $counts } letras, pero el texto acaba ahí.
check-text-goes-on =
    El paso siguiente necesita { $counts } letras, pero el texto sigue así: «{ $text }»
