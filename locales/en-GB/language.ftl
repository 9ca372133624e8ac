### Settings, not sentences.

# What the language calls itself, for a menu of languages.
language-name = English (UK)
# The units of lengths in messages: mm or in.
language-units = mm
language-decimal-mark = .
language-times-sign = ×
language-division-sign = ÷
language-thousands-mark = ,
# Shorter numbers than this get no thousands mark. Polish and Spanish would say 5.
language-least-grouped-digits = 4
