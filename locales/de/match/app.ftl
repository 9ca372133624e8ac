app-suggestions = Passende Sprüche
app-more-suggestions = Andere
app-step-works = Buchstaben: { $letters } ✓
app-step-wrong = Buchstaben: { $letters } statt { $needed }
app-step-missing = Nötige Buchstaben: { $needed }
app-step-spare = Ein Schritt zu viel
