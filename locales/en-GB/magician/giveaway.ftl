### A folded business card that holds a whole trick. Each of its cards is a small panel. Be brief.

# Above the panels. Plain text. Each sentence gets a line of about 45 characters.
giveaway-question = { think-of }. Which of these cards is it on?
giveaway-question-and-shape = { think-of }. Which cards is it on, and with which shape?
# Runs into the method, on the back.
giveaway-secret = <b>The secret.</b> Keep this side to yourself.
giveaway-two-piles = They may lie once. Imagine the piles.
# At the foot of the sheet. Plain text.
giveaway-fold = Fold at the dashes, with this side in
