app-suggestions = Des formules qui marchent
app-more-suggestions = Autres formules
app-step-works = Lettres : { $letters } ✓
app-step-wrong = Lettres : { $letters }, au lieu de { $needed }
app-step-missing = Lettres attendues : { $needed }
app-step-spare = Une étape de trop
