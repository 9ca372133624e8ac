app-suggestions = Frasi che funzionano
app-more-suggestions = Altre
app-step-works = Lettere: { $letters } ✓
app-step-wrong = Lettere: { $letters }, anziché { $needed }
app-step-missing = Lettere necessarie: { $needed }
app-step-spare = Un passo di troppo
