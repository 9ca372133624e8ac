//! The parts of a lesson.

mod grid;
mod materials;
mod papers;
mod sets;
mod slides;
mod tickets;
mod timetable;
mod to_print;

use super::BODY_TYPE;
use super::cards::display;
use super::pack::{Delivery, Member, NUMBERED_LIST, TICKET_KEY, member};
use super::part::Part;
use super::pupils::count_at;
use super::scaffold::Scaffold;
use super::trick::Trick;
use crate::export::publication::Publication;
use crate::layout::flow::Leaf;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::slides::Stage;
use materials::{Materials, Run};
pub use papers::{Papers, for_pupils};
use sets::Sets;
pub use sets::{blank_cards, pupils_cards};
pub use slides::slides;
pub use tickets::Tickets;
use tickets::sheet_of_slips;

/// More numbered lists than this are never tried on one page.
const MOST_LISTS: usize = 8;

/// The teacher's guide, the one file to print, and then everything that those describe and hold.
pub fn members(trick: &dyn Trick, options: &Options) -> Result<Vec<Member>> {
    let single = &options.plain();
    let (cards, Sets { sharing, needed }) = pupils_cards(trick, options)?;
    if options.only.is_some() {
        return Papers::new(trick, options)?.reprint_with(cards);
    }
    let blanks = trick.has(Part::BlankCards).then(|| blank_cards(trick, single)).transpose()?;
    let display = trick.has(Part::Display).then(|| display(trick, single)).transpose()?;
    // Last, so that whatever is refused above is refused before a whole class's work is done.
    let (papers, slides) = rayon::join(|| Papers::new(trick, options), || slides(trick, options));
    let (papers, (slides, timetable)) = (papers?, slides?);
    let presentation =
        slides.slides.clone().ok_or_else(|| Error::bug("the slides have no show"))?;

    let mut materials = Materials::new(slides, sharing, trick.has_holes(), options)?;
    display.into_iter().for_each(|it| materials.add("display", "printlist-display", it, 1));
    materials.add("cards", "printlist-cards", cards, 1);
    materials.gather(needed, false);
    let pairs = materials.list.pupils.div_ceil(2);
    if let Some(list) = trick.numbered_list(single).transpose()? {
        let top = Document {
            title: Field::MAKE.label_of(NUMBERED_LIST, options.lang),
            ..Document::default()
        };
        let (title, slips) =
            (top.title.clone(), std::iter::repeat_n(list.blocks, pairs.min(MOST_LISTS)));
        let (sheet, count) = sheet_of_slips(top, slips, 1, single)?;
        let file =
            Publication::typeset(title, vec![sheet], Leaf::upright(options.paper)?, single)?.0;
        let run = Run { length: file.page_count(), copies: pairs.div_ceil(count) };
        materials.add_runs(NUMBERED_LIST, "printlist-numbered-list", file, &[run]);
    }
    if let Some((blanks, sets)) = blanks {
        let run = Run { length: blanks.page_count(), copies: pairs.div_ceil(sets) };
        materials.add_runs("blank-cards", "printlist-blank-cards", blanks, &[run]);
    }
    materials.add_papers(&papers)?;
    let Tickets { slips, key, runs } = Tickets::new(trick, options)?;
    let what = if options.is_mixed() { "printlist-tickets-by-level" } else { "printlist-tickets" };
    materials.add_runs("exit-ticket", what, slips, &runs);
    materials.add(TICKET_KEY, "printlist-ticket-key", key, 1);
    let warnings = add_extras(&mut materials, trick, options)?;

    let (Materials { members, list, mut shares }, title) = (materials, trick.title(options));
    let first_use = |name| match name {
        "exit-ticket" if !timetable.is_in_the_core(Stage::Tickets) => 2,
        "blank-cards" => 1,
        "take-home" => 3,
        _ => 0,
    };
    shares.sort_by_key(|(name, _)| first_use(*name));
    let to_print =
        to_print::to_print(shares.into_iter().map(|it| it.1).collect(), title.clone(), options);
    let (print_list, slides, timetable) = (Some(list), &presentation.show, &timetable);
    let lesson = trick.lesson(&Scaffold { title, options, print_list, slides, timetable })?;
    let lesson = Publication { warnings, ..Publication::of_text(lesson, BODY_TYPE, options)? };
    let to_print = Member { delivery: Delivery::OnPaper, ..member("to-print", to_print) };
    Ok([member("lesson", lesson), to_print].into_iter().chain(members).collect())
}

/// One of the [`members`], as far as this page at least. Those that describe or gather the others
/// cannot be made so.
pub fn start_of(
    name: &str,
    page: usize,
    trick: &dyn Trick,
    options: &Options,
) -> Option<Publication> {
    let part = if name == "worksheets" { Part::Worksheet } else { name.parse().ok()? };
    let own = match part {
        _ if !trick.has(part) || options.only.is_some() => return None,
        // Every pupil has a page at least.
        Part::Worksheet => Options { only: Some((0..=page).collect()), ..options.clone() },
        Part::Cards => return Some(pupils_cards(trick, options).ok()?.0),
        Part::Slides | Part::Answers | Part::MarkingGrid | Part::ExitTicket => options.clone(),
        Part::Display | Part::BlankCards | Part::Handout | Part::TakeHome | Part::Poster => {
            options.plain()
        }
        _ => return None,
    };
    super::make(part, trick, &own).ok()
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
    let (young, beginners) = (count_at(Level::Starter, None, options)?, trick.for_beginners());
    if let Some(handout) = handout.transpose()? {
        match options.level == Level::Starter && beginners.is_some() {
            true => materials.add("handout", "printlist-young-handout", handout, young),
            false => materials.add("handout", "printlist-handout", handout, 1),
        }
        // With no sheet to take home, pupils can be sent the page that plays the trick.
        let playable = materials.members.last_mut().filter(|_| sheet.is_none());
        playable.into_iter().for_each(|handout| handout.delivery = Delivery::Playable);
    }
    let has_beginners = options.is_mixed() && options.levels().contains(&Level::Starter);
    if let Some(trick) = beginners.filter(|_| has_beginners) {
        let handout = trick.lay_out(Part::Handout, &options.at_level(Level::Starter))?;
        materials.add("handout", "printlist-young-handout", handout, young);
        materials.is_only_for(Level::Starter);
    }
    let mut warnings = Vec::new();
    let mut unless_too_large = |name: &str, made: Option<Result<Publication>>| {
        let left_out = Diagnostic::new("deck-part-left-out").with("name", name);
        made?.inspect_err(|why| warnings.push(left_out.with("why", why.diagnostic()))).ok()
    };
    if let Some(mut file) = unless_too_large("take-home", sheet) {
        let mut runs = vec![Run { length: file.page_count(), copies: pupils }];
        for size in options.own_sizes() {
            let made = trick.lay_out(Part::TakeHome, &single.at_size(Some(size)));
            let Some(large) = unless_too_large("take-home", Some(made)) else { continue };
            let copies = (0..pupils).filter(|&place| options.size_for(place) == Some(size)).count();
            runs[0].copies -= copies;
            runs.push(Run { length: large.page_count(), copies });
            file = file.with_large_print(large, size);
        }
        materials.add_runs("take-home", "printlist-take-home", file, &runs);
    }
    if let Some(poster) = unless_too_large("poster", poster) {
        materials.add("poster", "printlist-poster", poster, 1);
    }
    Ok(warnings)
}
