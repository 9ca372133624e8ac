language-name = Deutsch
language-units = mm
language-decimal-mark = ,
language-times-sign = ·
language-division-sign = :
language-thousands-mark = {"\u00A0"}
language-least-grouped-digits = 5
