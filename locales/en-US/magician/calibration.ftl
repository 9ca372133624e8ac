calibration-upright = This sheet is for cards that print on <b>portrait</b> pages.

calibration-sideways = This sheet is for cards that print on <b>landscape</b> pages.

calibration-hold = Hold this side toward you, up to a light

calibration-read =
    The cross on the front shows through. Read <b>X</b> where its vertical line lies on the top
    scale, and <b>Y</b> where its horizontal line lies on the side scale, to the nearest half.

calibration-cross = A cross, at the center of the page
