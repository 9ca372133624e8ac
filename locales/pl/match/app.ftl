app-suggestions = Zaklęcia, które działają
app-more-suggestions = Inne
app-step-works = Liter: { $letters } ✓
app-step-wrong = Liter: { $letters } zamiast { $needed }
app-step-missing = Potrzeba liter: { $needed }
app-step-spare = O krok za dużo
