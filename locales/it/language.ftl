language-name = Italiano
language-units = mm
language-decimal-mark = ,
language-times-sign = ×
language-division-sign = :
language-thousands-mark = .
language-least-grouped-digits = 5
