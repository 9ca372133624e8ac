giveaway-question = { think-of }. Su quali di queste carte c’è?
giveaway-question-and-lie = { think-of }. Su quali carte c’è? Puoi mentire una volta.
giveaway-question-and-shape = { think-of }. Su quali carte c’è, e con che forma?
giveaway-catch-the-lie =
    Conta ogni seme sulle carte del <i>sì</i>. Se qualche conto è dispari, la bugia è sulla carta
    che ha proprio quei semi: inverti quella risposta. Poi somma le chiavi delle carte del <i>sì</i>
    con almeno due semi.
