### Faults and warnings about sheets, backs and card shops. $paper is a name or a size.

sheet-all-margin = a margin of { $margin } leaves nothing of { $paper } paper
# $edge is the margin and the bleed together.
sheet-card-too-large =
    { $folded ->
        [yes] { a-card }, opened out, does not fit { $paper } paper with { $edge } kept at each edge
       *[no] { a-card } does not fit { $paper } paper with { $edge } kept at each edge
    }
sheet-largest-card = there is room for { $change }
sheet-use-larger-paper = use larger paper
sheet-too-small-for-text = { $paper } paper is too small for pages of text
sheet-too-small-to-calibrate = { $paper } paper is too small to calibrate with
sheet-envelope-too-large =
    { $box ->
        [yes] the tuck box opens out to { $size }, which does not fit { $paper } paper
       *[no] the wallet opens out to { $size }, which does not fit { $paper } paper
    }
# $why is another fault.
sheet-no-envelope = there is no envelope: { $why }
sheet-no-menu = there is no menu: { $why }
sheet-no-giveaway = there is no giveaway: { $why }
sheet-stock-is-fixed = perforated stock has no room for bleed, and only one layout
sheet-no-footer = the cards leave no room for the footer and its ruler
sheet-near-edge = ink comes within { $distance } of the edge, which most printers cannot reach

## Too much. $count is always in the thousands.

sheet-too-many-pages = that would take { GROUPED($count) } pages
sheet-too-many-entries = that would print { GROUPED($count) } entries
sheet-ask-for-fewer = the limit is { GROUPED($most) }: ask for fewer copies or sets

## Backs

sheet-fold-needs-back = folded cards need a back
sheet-cards-need-backs = these cards need backs, since they are dealt face down
sheet-no-keys-to-mark = these cards have no keys to mark
sheet-one-sided-printer = with a one-sided printer, use { $change }
sheet-too-many-to-mark = marked backs tell { $most } cards apart, and this deck has { $count }
sheet-coarse-back =
    the picture for the backs is too coarse, at { $dpi } dpi: it needs about { $width } × { $height } pixels
# $size is that of a card with its bleed.
sheet-cropped-back = { $percent }% of the picture for the backs is cropped away, to fill { $size }
sheet-use-as-logo = to keep all of it, give it as { $field }
sheet-offset-too-large = the back offset is more than { $most }
# $sheet is how to ask for the calibration sheet.
sheet-calibrate = measure it with the sheet from { $sheet }

## Card shops

sheet-no-template = the shop has no template for { a-card }
sheet-past-cricut = this takes { $size }, and a Cricut can print and cut only { $area }
sheet-smaller-for-cricut = for a Cricut, choose smaller cards
sheet-pictures-for-cricut = this holds pictures, and a Cricut’s program refuses an SVG file that does
sheet-print-then-cut = for a Cricut, make PNG files instead, and let it trace each card’s edge
sheet-shop-needs-back = a shop prints both sides of every card
