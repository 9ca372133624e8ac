//! A lesson on "last two cards match".

use super::BODY_TYPE;
use super::classroom::{Materials, Papers, publish_slides};
use super::impose::impose;
use super::matching::Routine;
use super::pack::{Delivery, Member, member};
use crate::basics::numbers::lettered;
use crate::error::{Error, Result};
use crate::export::publication::Publication;
use crate::graphics::geom::{CardSize, MM, Size};
use crate::guess::exercise::pupils;
use crate::layout::figure::Figures;
use crate::layout::matching::{faces, label_of};
use crate::layout::sheet::{SheetPlan, Stack};
use crate::locale::Message;
use crate::matching::exercise::Setter;
use crate::matching::{Pairs, Phrase};
use crate::options::Options;
use crate::text::classroom::{Printable, Seat};
use crate::text::match_lesson::{Lesson, Scene, SceneView, Worksheet, scenes};
use crate::text::slides::{Performer, Slide, SlideShow, Stage};
use crate::text::spelling::{Handout, Spell, motifs, trick_name};

/// As small as a child can still move from the top of a pile to the bottom.
const SMALL_CARD: Size = Size::new(36.0 * MM, 42.0 * MM);

pub fn members(pairs: Pairs, phrase: &Phrase, options: &Options) -> Result<Vec<Member>> {
    let handout = Routine::new(pairs, phrase, &options.plain())?.handout()?;
    let title = &options.title.clone().unwrap_or_else(|| trick_name(options.lang));
    let s = Spell { lang: options.lang, pairs, phrase, title };
    let (cards, sharing) = small_sets(s, options)?;
    if options.only.is_some() {
        return papers(s, options)?.reprint_with(cards);
    }
    let slides = slides(s, options)?;
    let show = slides.slides.clone().ok_or_else(|| Error::bug("the slides have no show"))?;

    let mut materials = Materials::new(slides, options)?;
    let sheets = cards.page_count();
    materials.add("cards", Printable::Cards { sharing }, cards, 1, sheets);
    materials.add_papers(&papers(s, options)?)?;
    materials.add("handout", Printable::Handout, handout, 1, 0);
    let Materials { mut members, list } = materials;
    members.iter_mut().rev().take(1).for_each(|handout| handout.delivery = Delivery::Playable);

    let lesson = Figures::new(options).illustrate(&Lesson {
        s,
        options,
        print_list: list,
        slides: &show,
    })?;
    let lesson = Publication::of_text(lesson, BODY_TYPE, options)?;
    members.insert(0, member("lesson", lesson));
    Ok(members)
}

fn slides(s: Spell, options: &Options) -> Result<Publication> {
    let options = &Options { text_size: None, ..options.plain() };
    let (figures, (drawn, phrase)) = (Figures::new(options), s.as_drawn()?);
    let slide = |(stage, scene): (Stage, Scene)| {
        let view = SceneView { s, options, scene, drawn, practised: &phrase };
        let document = figures.illustrate(&view)?;
        Ok(Slide { document, stage, cue: scene.cue() })
    };
    let slides = scenes(drawn).into_iter().map(slide).collect::<Result<_>>()?;
    let performer = Some(Performer::Plays(Handout::new(s)?.game()));
    publish_slides(s.title.into(), SlideShow { slides, performer }, options)
}

fn papers(s: Spell, options: &Options) -> Result<Papers> {
    let (setter, figures) = (Setter::new(options.seed, options.lang)?, Figures::new(options));
    let lead = s.say("remainders-key-lead").with("seed", options.seed);
    Papers::new(s.title.into(), lead, options, |pupil, level| {
        let seat = Seat { pupil, options: &options.at_level(level) };
        figures.illustrate(&Worksheet { s, seat, questions: &setter.questions(pupil, level) })
    })
}

/// Lettered sets in stacking order, on one side of the paper, and how many pupils share one.
fn small_sets(s: Spell, options: &Options) -> Result<(Publication, usize)> {
    let card = options.card_size.unwrap_or(CardSize::of(SMALL_CARD));
    let (whole, options, pairs) = (options, &options.plain(), s.pairs.get());
    // Every set has to be cut out, so large ones go further.
    let sharing = if 4 * pairs > SheetPlan::new(card, options)?.slots() { 4 } else { 2 };
    let labels = Vec::from_iter(motifs(pairs, s.lang).into_iter().map(label_of));
    let set = |index| {
        let name = s.lang.say("footer-set").with("letters", lettered(index)).text();
        faces(
            &Vec::from_iter(&labels),
            pairs,
            true,
            card,
            &Options { title: Some(name), ..options.clone() },
        )
    };
    let wanted = whole.wanted_sets(pupils(whole)?.len(), sharing);
    let sets = wanted.into_iter().map(set).collect::<Result<Vec<_>>>()?;
    let (summary, count) =
        (Message::new("summary-sets").with("count", sets.len()), 2 * pairs * sets.len());
    let face = Box::new(move |index: usize, _| sets[index / (2 * pairs)][index % pairs].clone());
    let stack = Stack { size: card.size(), count, face, backs: Vec::new() };
    let mut cards = impose(stack, card, s.title.into(), &trick_name(s.lang), None, options)?;
    cards.summary.push(summary);
    Ok((cards, sharing))
}
