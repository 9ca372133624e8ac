giveaway-question = { think-of }. Na których kartach to widzisz?
giveaway-question-and-lie = { think-of }. Na których kartach jest? Możesz raz skłamać.
giveaway-question-and-shape = { think-of }. Na których kartach jest i z jakim kształtem?
giveaway-catch-the-lie =
    Policz każdy symbol na kartach na <i>„tak”</i>. Jeśli któreś wypadają nieparzyście, kłamstwo
    padło przy karcie z dokładnie tymi symbolami: odwróć tę odpowiedź. Dodaj klucze kart na
    <i>„tak”</i>, które mają co najmniej dwa symbole.
