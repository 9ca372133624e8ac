### A folded business card that holds a whole trick. Each of its cards is a small panel. Be brief.

# Above the panels. Plain text. Each sentence gets a line of about 45 characters.
giveaway-question = { think-of }. Which of these cards is it on?
giveaway-question-and-lie = { think-of }. Which cards is it on? You may lie once.
giveaway-question-and-shape = { think-of }. Which cards is it on, and with which shape?
giveaway-catch-the-lie =
    Count each suit on the cards that get a <i>yes</i>. If any counts are odd, they lied about the
    card with just those suits: reverse that answer. Then take the <i>yes</i> cards that have two
    suits or more, and add up their keys.
