app-suggestions = Frases que sirven
app-more-suggestions = Otras
app-step-works = Letras: { $letters } ✓
app-step-wrong = Letras: { $letters }, y no { $needed }
app-step-missing = Letras necesarias: { $needed }
app-step-spare = Sobra un paso
