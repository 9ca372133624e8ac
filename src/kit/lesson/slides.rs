//! The slides as pages, with the plan's words for each as its notes.

use rayon::prelude::*;

use super::timetable::timetable;
use crate::export::pptx::Presentation;
use crate::export::publication::Publication;
use crate::kit::scaffold::{Scaffold, Timetable};
use crate::kit::trick::Trick;
use crate::layout::slide::slide;
use crate::prelude::*;
use crate::text::document::Block;
use crate::text::slides::Slide;

pub fn slides(trick: &dyn Trick, options: &Options) -> Result<(Publication, Timetable)> {
    // They teach every level that the class has.
    let on_a_screen = Options { text_size: None, mix: options.mix.clone(), ..options.plain() };
    let (show, title) = (trick.slides(&on_a_screen)?, trick.title(options));
    let page = |each: &Slide| {
        let title = each.document.title.clone();
        let bookmark = (!title.is_empty()).then_some(Bookmark { title, nested: false, y: 0.0 });
        let frame = slide(&each.document, &on_a_screen)?.frame;
        Ok(Page { bookmarks: Vec::from_iter(bookmark), ..frame.into() })
    };
    let pages: Vec<Result<Page>> = show.slides.par_iter().map(page).collect();
    let pages = pages.into_iter().collect::<Result<Vec<Page>>>()?;

    let timetable = timetable(trick, &show, &on_a_screen)?;
    let scaffold = Scaffold {
        title: title.clone(),
        options,
        print_list: None,
        slides: &show,
        timetable: &timetable,
    };
    let guide = trick.lesson(&scaffold)?.blocks;
    let sections = guide.chunk_by(|_, next| !matches!(next, Block::Heading(..)));
    let activities = sections.filter(|blocks| matches!(blocks[0], Block::Heading(3, _)));
    let notes =
        timetable.activities.iter().map(|it| it.0).zip(activities.map(<[_]>::to_vec)).collect();
    let publication = Publication {
        summary: vec![Message::new("summary-slides").with("count", pages.len())],
        warnings: Vec::from_iter(show.warning.clone()),
        slides: Some(Presentation { show, notes, options: on_a_screen }.into()),
        ..Publication::of_sheets(title, pages.into(), options.lang)
    };
    Ok((publication, timetable))
}
