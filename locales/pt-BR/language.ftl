### Brazilian Portuguese. Counts choose by [1] and not [one], which also takes in zero.

language-name = Português (Brasil)
language-units = mm
language-decimal-mark = ,
language-times-sign = ×
language-division-sign = ÷
language-thousands-mark = .
language-least-grouped-digits = 4
