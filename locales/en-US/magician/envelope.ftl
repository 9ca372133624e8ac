envelope-glue-box =
    <b>Glue</b> the gray tab inside the far side. Fold in the small flaps, and tuck in both ends.

envelope-glue-wallet =
    <b>Glue</b> the two gray tabs behind the panel with the notch. Tuck in the flap to close it.
