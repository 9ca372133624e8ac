language-times-sign = ·
language-thousands-mark = {"\u00A0"}
language-least-grouped-digits = 5
