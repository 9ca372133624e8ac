app-start-words = Słowa, obrazki lub urodziny
app-start-words-about = Widz myśli o zwierzęciu, dacie urodzin lub czymś z twojej listy.
app-start-chart = Ile potrzeba kart?
app-start-chart-about = Która podstawa wymaga najmniej kart i dlaczego wygrywa dwójka.

app-base = Która podstawa?
