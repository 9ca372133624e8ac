### What every trick shares.

# Runs into the method, on the back.
giveaway-secret = <b>The secret.</b> Keep this side to yourself.
# At the foot of the sheet. Plain text.
giveaway-fold = Fold at the dashes, with this side in
# On the cover of a folded card. Plain text.
giveaway-prediction = My prediction
# A section of every script.
giveaway-heading = The giveaway
giveaway-when =
    If you have giveaway cards, hand them over folded, as you leave, and never before your last
    trick. They teach a different trick unless you chose otherwise, so your own stays a secret.
