value-make-pack-match = A mágica dos pares
value-make-match-check = Verificação de uma frase
value-make-match-suggest = Frases que funcionam
value-make-match-fit = Frases de um texto seu
value-trick-match = As últimas cartas combinam
    .about = A pessoa soletra uma frase, escolhendo um monte a cada letra. Todos os pares combinam.
