giveaway-question = { think-of }. Em quais destas cartelas está?
giveaway-question-and-lie = { think-of }. Em quais cartelas está? Vale mentir uma vez.
giveaway-question-and-shape = { think-of }. Em quais cartelas está, e com que forma?
giveaway-catch-the-lie =
    Conte cada naipe nas cartelas do <i>sim</i>. Se algum der ímpar, a mentira foi na cartela que
    tem exatamente esses naipes: inverta essa resposta. Depois some a chave de cada cartela do
    <i>sim</i> que tenha dois ou mais naipes.
