app-start-words = Mots, images ou anniversaires
app-start-words-about = On pense à un animal, à un anniversaire ou à un mot de votre liste.
app-start-chart = Combien de cartes ?
app-start-chart-about = Quelle base demande le moins de cartes, et pourquoi le binaire gagne.

app-base = Quelle base ?
