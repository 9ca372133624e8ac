### The browser app. The page fills in these variables itself, so no message here may select on
### one: word each so that it suits any number.

## The matching trick. A step is a word of the phrase; $needed is a list such as "4, 9 or 14".

app-suggestions = Phrases that work
app-more-suggestions = Others
app-step-works = Letters: { $letters } ✓
app-step-wrong = Letters: { $letters }, not { $needed }
app-step-missing = Letters needed: { $needed }
app-step-spare = One step too many
