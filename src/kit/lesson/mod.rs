//! The parts of a lesson.

mod grid;
mod materials;
mod papers;
mod sets;
mod tickets;

use rayon::prelude::*;

use super::BODY_TYPE;
use super::cards::display;
use super::pack::{Delivery, Member, TICKET_KEY, member};
use super::part::Part;
use super::scaffold::Scaffold;
use super::trick::Trick;
use crate::export::publication::Publication;
use crate::layout::slide::slide;
use crate::prelude::*;
use crate::text::slides::Slide;
use materials::Materials;
pub use papers::{Papers, for_pupils};
use sets::Sets;
pub use sets::{blank_cards, pupils_cards};
pub use tickets::Tickets;

/// The teacher's guide, and then everything that it describes.
pub fn members(trick: &dyn Trick, options: &Options) -> Result<Vec<Member>> {
    let single = &options.plain();
    let (cards, Sets { sharing, fewest_sheets }) = pupils_cards(trick, options)?;
    if options.only.is_some() {
        return Papers::new(trick, options)?.reprint_with(cards);
    }
    let blanks = trick.has(Part::BlankCards).then(|| blank_cards(trick, single)).transpose()?;
    let display = trick.has(Part::Display).then(|| display(trick, single)).transpose()?;
    // Last, so that whatever is refused above is refused before a whole class's work is done.
    let (papers, slides) = rayon::join(|| Papers::new(trick, options), || slides(trick, options));
    let (papers, slides) = (papers?, slides?);
    let show = slides.slides.clone().ok_or_else(|| Error::bug("the slides have no show"))?;

    let mut materials = Materials::new(slides, sharing, trick.has_holes(), options)?;
    display.into_iter().for_each(|it| materials.add("display", "printlist-display", it, 1, 0));
    materials.add("cards", "printlist-cards", cards, 1, fewest_sheets);
    if let Some((blanks, sets)) = blanks {
        let copies = materials.list.pupils.div_ceil(2 * sets);
        let sheets = copies * blanks.page_count();
        materials.add("blank-cards", "printlist-blank-cards", blanks, copies, sheets);
    }
    materials.add_papers(&papers)?;
    add_tickets(&mut materials, Tickets::new(trick, options)?);
    let warnings = add_extras(&mut materials, trick, options)?;

    let Materials { mut members, list: print_list } = materials;
    let scaffold = Scaffold { title: trick.title(options), options, print_list, slides: &show };
    let lesson = Publication::of_text(trick.lesson(&scaffold)?, BODY_TYPE, options)?;
    members.insert(0, member("lesson", Publication { warnings, ..lesson }));
    Ok(members)
}

pub fn slides(trick: &dyn Trick, options: &Options) -> Result<Publication> {
    let options = &Options { text_size: None, ..options.plain() };
    let show = trick.slides(options)?;
    let page = |each: &Slide| {
        let title = each.document.title.clone();
        let bookmark = (!title.is_empty()).then_some(Bookmark { title, nested: false, y: 0.0 });
        Ok(Page { bookmarks: Vec::from_iter(bookmark), ..slide(&each.document, options)?.into() })
    };
    let pages: Vec<Result<Page>> = show.slides.par_iter().map(page).collect();
    let pages = pages.into_iter().collect::<Result<Vec<Page>>>()?;
    Ok(Publication {
        summary: vec![Message::new("summary-slides").with("count", pages.len())],
        warnings: Vec::from_iter(show.warning.clone()),
        slides: Some(show.into()),
        ..Publication::of_sheets(trick.title(options), pages.into(), options.lang)
    })
}

fn add_tickets(materials: &mut Materials, Tickets { slips, key, runs }: Tickets) {
    let copies =
        |&(level, count, _): &(Level, usize, usize)| materials.pupils_at(level).div_ceil(count);
    let most = runs.iter().map(copies).max().unwrap_or(0);
    let (sheets, key_sheets) = (runs.iter().map(|run| copies(run) * run.2).sum(), key.page_count());
    let is_mixed = materials.list.options.is_mixed();
    let what = if is_mixed { "printlist-tickets-by-level" } else { "printlist-tickets" };
    materials.add("exit-ticket", what, slips, most, sheets);
    materials.takes(sheets);
    materials.add(TICKET_KEY, "printlist-ticket-key", key, 1, key_sheets);
}

/// What pupils take away, and the poster. A trick too large for one page still gets its lesson,
/// with a warning of what it lacks.
fn add_extras(
    materials: &mut Materials,
    trick: &dyn Trick,
    options: &Options,
) -> Result<Vec<Diagnostic>> {
    let (single, pupils) = (&options.plain(), materials.list.pupils);
    let own = |part| trick.has(part).then(|| trick.lay_out(part, single));
    let others = || rayon::join(|| own(Part::Poster), || own(Part::Handout));
    let (sheet, (poster, handout)) = rayon::join(|| own(Part::TakeHome), others);
    let (young, beginners) = (materials.pupils_at(Level::Starter), trick.for_beginners());
    if let Some(handout) = handout.transpose()? {
        match options.level == Level::Starter && beginners.is_some() {
            true => materials.add("handout", "printlist-young-handout", handout, young, 0),
            false => materials.add("handout", "printlist-handout", handout, 1, 0),
        }
        // With no sheet to take home, pupils can be sent the page that plays the trick.
        let playable = materials.members.last_mut().filter(|_| sheet.is_none());
        playable.into_iter().for_each(|handout| handout.delivery = Delivery::Playable);
    }
    let has_beginners = options.is_mixed() && options.levels().contains(&Level::Starter);
    if let Some(trick) = beginners.filter(|_| has_beginners) {
        let handout = trick.lay_out(Part::Handout, &options.at_level(Level::Starter))?;
        materials.add("handout", "printlist-young-handout", handout, young, 0);
        materials.is_only_for(Level::Starter);
    }
    let mut warnings = Vec::new();
    for (name, what, made, copies) in [
        ("take-home", "printlist-take-home", sheet, pupils),
        ("poster", "printlist-poster", poster, 1),
    ] {
        match made {
            None => {}
            Some(Ok(file)) => {
                let is_needed = name == "take-home";
                let thrifty = if is_needed { copies * file.page_count().div_ceil(2) } else { 0 };
                materials.add(name, what, file, copies, thrifty);
            }
            Some(Err(why)) => {
                let warning = Diagnostic::new("deck-part-left-out").with("name", name);
                warnings.push(warning.with("why", why.diagnostic()));
            }
        }
    }
    Ok(warnings)
}
