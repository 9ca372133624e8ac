check-pile = Monte
check-step = Etapa
check-letters = Letras
check-works = Funciona?
check-counts = Totais que funcionam
check-missing = (falta)
check-yes = sim
check-no = NÃO
check-too-many = nenhum: uma etapa a mais

check-passed = Esta frase funciona com { $pairs } pares.
check-failed = Esta frase não funciona com { $pairs } pares.

check-nothing-fits = Nada neste texto funciona com { $pairs } pares.
check-nearest =
    { $done ->
        [0]
            { $steps ->
                [1] O melhor trecho, a partir da linha { $line }, cumpre 0 de { $steps } etapa.
               *[other]
                    O melhor trecho, a partir da linha { $line }, cumpre 0 das { $steps } etapas.
            }
       *[other]
            O melhor trecho, a partir da linha { $line }, cumpre { $done } das { $steps } etapas:
    }
check-text-ends = A etapa seguinte pede { $counts } letras, mas o texto acaba aí.
check-text-goes-on = A etapa seguinte pede { $counts } letras, mas o texto continua: “{ $text }”
