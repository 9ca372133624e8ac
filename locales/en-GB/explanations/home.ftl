### What every trick shares.

home-why = <b>Why it works.</b>
home-cut-out = Cut out the cards on this sheet.
