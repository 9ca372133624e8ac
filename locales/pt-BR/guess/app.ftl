app-start-words = Palavras, figuras ou aniversários
app-start-words-about = A pessoa pensa em um animal, um aniversário ou algo de uma lista sua.
app-start-chart = Quantas cartelas?
app-start-chart-about = Qual base usa menos cartelas, e por que nada supera o binário.

app-base = Qual base?
