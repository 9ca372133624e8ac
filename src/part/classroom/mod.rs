//! The parts of a lesson.

mod cards;
mod grid;
mod materials;
mod one_page;
mod papers;
mod slides;
mod tickets;
mod worksheets;

use cards::blank_deck;
pub use cards::{blank_cards, pupils_cards};
pub use materials::Materials;
pub use one_page::{handout, poster, take_home};
pub use papers::Papers;
pub use slides::{publish as publish_slides, slides};
pub use tickets::Tickets;
pub use worksheets::papers;

use crate::error::{Diagnostic, Error, Result};
use crate::export::publication::Publication;
use crate::guess::deck::Deck;
use crate::layout::figure::Figures;
use crate::options::{Level, Options};
use crate::part::BODY_TYPE;
use crate::part::cards::display;
use crate::part::pack::{Member, TICKET_KEY, member};
use crate::text::Trick;
use crate::text::classroom::{Lesson, Printable};

/// The teacher's guide, and then everything that it describes.
pub fn members(deck: &Deck, options: &Options) -> Result<Vec<Member>> {
    let single = &options.plain();
    let (cards, sets) = pupils_cards(deck, options)?;
    if options.only.is_some() {
        return papers(deck, options)?.reprint_with(cards);
    }
    let (blank_cards, blank_sets) = blank_cards(deck, single)?;
    let display = display(deck, single)?;
    // Last, so that whatever is refused above is refused before a whole class's work is done.
    let (papers, slides) = rayon::join(|| papers(deck, options), || slides(deck, options));
    let (papers, slides) = (papers?, slides?);
    let show = slides.slides.clone().ok_or_else(|| Error::bug("the slides have no show"))?;

    let mut materials = Materials::new(slides, options)?;
    materials.list.has_windows = deck.stencil().is_some();
    materials.add("display", Printable::Display, display, 1, 0);
    materials.add(
        "cards",
        Printable::Cards { sharing: sets.sharing },
        cards,
        1,
        sets.fewest_sheets,
    );
    let copies = materials.list.pupils.div_ceil(2 * blank_sets);
    let sheets = copies * blank_cards.page_count();
    materials.add("blank-cards", Printable::BlankCards, blank_cards, copies, sheets);
    materials.add_papers(&papers)?;
    add_tickets(&mut materials, Tickets::new(deck, options)?);
    let warnings = add_extras(&mut materials, deck, options)?;

    let (t, blank_max) = (&Trick::new(deck, options), blank_deck(deck, options.level)?.max());
    let lesson = Lesson { t, print_list: materials.list, slides: &show, blank_max };
    let lesson = Figures::new(options).with_pictures(deck).illustrate(&lesson)?;
    let lesson = Publication::of_text(lesson, BODY_TYPE, options)?;
    materials.members.insert(0, member("lesson", Publication { warnings, ..lesson }));
    Ok(materials.members)
}

fn add_tickets(materials: &mut Materials, Tickets { slips, key, runs }: Tickets) {
    let copies =
        |&(level, count, _): &(Level, usize, usize)| materials.pupils_at(level).div_ceil(count);
    let most = runs.iter().map(copies).max().unwrap_or(0);
    let (sheets, key_sheets) = (runs.iter().map(|run| copies(run) * run.2).sum(), key.page_count());
    materials.add("exit-ticket", Printable::ExitTicket, slips, most, sheets);
    materials.takes(sheets);
    materials.add(TICKET_KEY, Printable::TicketKey, key, 1, key_sheets);
}

/// What pupils take away, and the poster. A deck too large for one page still gets its lesson,
/// with a warning of what it lacks.
fn add_extras(
    materials: &mut Materials,
    deck: &Deck,
    options: &Options,
) -> Result<Vec<Diagnostic>> {
    let (single, pupils) = (&options.plain(), materials.list.pupils);
    let (sheet, (poster, handout)) = rayon::join(
        || take_home(deck, single),
        || rayon::join(|| poster(deck, single), || handout(deck, single)),
    );
    let young = materials.pupils_at(Level::Starter);
    match options.level {
        Level::Starter => materials.add("handout", Printable::YoungHandout, handout?, young, 0),
        _ => materials.add("handout", Printable::Handout, handout?, 1, 0),
    }
    if options.is_mixed() && options.levels().contains(&Level::Starter) {
        let deck = worksheets::deck_for(Level::Starter, deck, options);
        let handout = one_page::handout(&deck, &options.at_level(Level::Starter))?;
        materials.add("handout", Printable::YoungHandout, handout, young, 0);
        materials.is_only_for(Level::Starter);
    }
    let mut warnings = Vec::new();
    for (name, what, made, copies) in [
        ("take-home", Printable::TakeHome, sheet, pupils),
        ("poster", Printable::Poster, poster, 1),
    ] {
        match made {
            Ok(file) => {
                let is_needed = matches!(what, Printable::TakeHome);
                let thrifty = if is_needed { copies * file.page_count().div_ceil(2) } else { 0 };
                materials.add(name, what, file, copies, thrifty);
            }
            Err(why) => {
                let warning = Diagnostic::new("deck-part-left-out").with("name", name);
                warnings.push(warning.with("why", why.diagnostic()));
            }
        }
    }
    Ok(warnings)
}
