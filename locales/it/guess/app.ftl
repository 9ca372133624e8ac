app-start-words = Parole, immagini o compleanni
app-start-words-about = Si pensa a un animale, a un compleanno o a una voce di un tuo elenco.
app-start-chart = Quante carte?
app-start-chart-about = Quale base richiede meno carte, e perché il binario è imbattibile.

app-base = Quale base?
