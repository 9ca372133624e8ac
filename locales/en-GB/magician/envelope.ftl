### The wallet or box for the cards. The steps must fit a corner of the sheet.

# Plain text.
envelope-box = Tuck box
envelope-wallet = Wallet

envelope-cut =
    <b>Cut</b> along the solid line. <b>Score</b> the dashed lines, and fold them away from you.
envelope-glue-box =
    <b>Glue</b> the grey tab inside the far side. Fold in the small flaps, and tuck in both ends.
envelope-glue-wallet =
    <b>Glue</b> the two grey tabs behind the panel with the notch. Tuck in the flap to close it.

# For a screen reader. $words are those that are printed on it.
envelope-net = The shape to cut out and fold. It says: { $words }
