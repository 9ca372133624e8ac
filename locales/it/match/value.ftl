value-make-pack-match = Le carte gemelle
value-make-match-check = La verifica di una frase
value-make-match-suggest = Frasi che funzionano
value-make-match-fit = Frasi da un tuo testo
value-trick-match = Le carte gemelle
    .about = Si scandisce una frase, scegliendo un mazzetto a ogni lettera. Tutte le coppie si riformano.
