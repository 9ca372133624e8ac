app-suggestions = Frases que funcionam
app-more-suggestions = Outras
app-step-works = Letras: { $letters } ✓
app-step-wrong = Letras: { $letters }, e não { $needed }
app-step-missing = Letras necessárias: { $needed }
app-step-spare = Uma etapa a mais
