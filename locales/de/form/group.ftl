group-deck = Was auf den Karten steht
group-card = Größe, Reihenfolge, Rückseiten
group-brand = Ihr Name und Logo
group-style = Überschrift, Farbe, Schriften
group-sheet = Papier und Zuschnitt
group-quantity = Anzahl
group-list = Einlesen Ihrer Liste
group-output = Dateien
