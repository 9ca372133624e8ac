//! Keeps cut files to what a Cricut takes, and warns of any that it would still refuse.

use crate::export::cutting::{Survey, survey};
use crate::prelude::*;
use crate::request::choices::target::role;
use crate::request::input::inputs::Inputs;
use crate::request::outcome::output::Edition;

/// The most that a Cricut prints and then cuts. `docs/printing.md` gives the figures' source.
const AREA_ON_A4: Size = Size::new(7.2 * INCH, 10.62 * INCH);
const AREA_ON_LETTER: Size = Size::new(7.44 * INCH, 9.94 * INCH);
/// What a card needs round it on a sheet of its own: its bleed, and its share of the footer.
const ROUND_A_CARD: Size = Size::new(8.0 * MM, 16.0 * MM);

fn area_on(paper: Paper) -> Size {
    if paper.is_in_inches() { AREA_ON_LETTER } else { AREA_ON_A4 }
}

/// The area for a request's cards, if it makes cut files. A margin of the user's own, or paper
/// larger than we have an area for, says that they mean to fill the sheet.
pub fn area_to_keep(inputs: &Inputs, paper: Paper) -> Option<Size> {
    let has_cut_files = inputs.request.has(Field::CUT) || inputs.target.plays(role::MAGICIAN);
    let is_usual = [Paper::A4, Paper::LETTER].iter().any(|it| holds(it.upright(), paper.size()));
    (has_cut_files && is_usual && !inputs.request.has(Field::MARGIN)).then(|| area_on(paper))
}

pub fn warn_of_cricut(inputs: &mut Inputs, editions: &[Edition], paper: Paper) {
    let area = area_on(paper);
    // A pack has cut files unasked, and most who make one have no machine.
    let was_asked_for = inputs.request.has(Field::CUT);
    let remarks = if was_asked_for { &mut inputs.warnings } else { &mut inputs.summary };
    for Edition { name, publication, .. } in editions.iter().filter(|edition| edition.for_cutting) {
        // No sheet is fuller than the first.
        let mut pages = (0..publication.page_count()).map(|index| publication.pages.get(index));
        let Some(page) = pages.find(|page| !page.tooling.cuts.is_empty()) else { continue };
        let Survey { size, has_pictures } = survey(&page);
        if !holds(area, size) {
            let warning =
                Diagnostic::new("sheet-past-cricut").with("size", size).with("area", area);
            remarks.push(warning.within(name).advise(remedy(&page, area)));
        }
        if has_pictures {
            let warning = Diagnostic::new("sheet-pictures-for-cricut").within(name);
            remarks.push(warning.advise("sheet-print-then-cut"));
        }
    }
}

fn holds(upright: Size, size: Size) -> bool {
    size.min_side() <= upright.width + HAIR && size.max_side() <= upright.height + HAIR
}

/// A margin that leaves only the area, unless even one card is too large for that.
fn remedy(page: &Page, area: Size) -> Hint {
    let mut pieces = page.tooling.cuts.iter().map(|cut| cut.bounding_box().size());
    if !pieces.all(|piece| holds(area - ROUND_A_CARD, piece)) {
        return "sheet-smaller-for-cricut".into();
    }
    let paper = page.frame.size;
    let spare = (paper.min_side() - area.width).max(paper.max_side() - area.height);
    Hint::set(Field::MARGIN, format!("{}mm", (spare / 2.0 / MM).ceil()))
}
