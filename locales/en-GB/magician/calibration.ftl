### The sheet that measures how far a printer's backs drift. Its scales are in millimetres.

calibration-title = Lining up fronts and backs
# $flip is long-edge or short-edge.
calibration-print =
    { $flip ->
       *[long-edge]
            Print this page and the next on the two sides of one sheet, at actual size, flipping on
            the long edge. Then read the other side.
        [short-edge]
            Print this page and the next on the two sides of one sheet, at actual size, flipping on
            the short edge. Then read the other side.
    }
calibration-upright = This sheet is for cards that print on <b>upright</b> pages.
calibration-sideways = This sheet is for cards that print on <b>sideways</b> pages.

## The back

calibration-hold = Hold this side towards you, up to a light
calibration-read =
    The cross on the front shows through. Read <b>X</b> where its upright line lies on the top
    scale, and <b>Y</b> where its level line lies on the side scale, to the nearest half.
calibration-already =
    This sheet already has an offset of { $across } mm and { $down } mm, so add your readings to
    those.
# The value follows as it must be typed: 1.5mm,-2mm. Call the setting what the form calls it.
calibration-example = If X is 1.5 and Y is −2, your back offset is:

## For a screen reader

calibration-cross = A cross, at the centre of the page
calibration-scales = Two scales, X and Y, each from −5 to 5
