//! Props that fold once: the giveaway, and a prediction.

use std::sync::Arc;

use super::impose::{impose, plain_sheet};
use super::trick::{Pocket, Trick};
use crate::export::publication::Publication;
use crate::layout::SMALLEST_TYPE;
use crate::layout::face::CardFace;
use crate::layout::flow::Setting;
use crate::layout::leaflet::{Leaflet, MARGIN};
use crate::layout::sheet::{SheetPlan, Stack};
use crate::prelude::*;

const BLEED: Length = Length::mm(2.5);
/// A business card where paper is metric.
const METRIC_CARD: Size = Size::new(85.0 * MM, 55.0 * MM);
/// For what that is too small for: A7, and a postcard.
const LARGER: [Size; 2] = [Size::new(105.0 * MM, 74.0 * MM), Size::new(140.0 * MM, 100.0 * MM)];

fn two_sided(options: &Options) -> Options {
    let Options { duplex, back_offset, .. } = *options;
    Options {
        back: Back::Pattern,
        bleed: BLEED,
        duplex,
        back_offset,
        ..plain_sheet(options, options.marks)
    }
}

/// A sheet of so many, or else as many as it holds.
fn publish(
    leaflet: &Leaflet,
    title: String,
    [inside, rear]: [Frame; 2],
    count: Option<usize>,
) -> Result<Publication> {
    let (options, card) = (leaflet.options, CardSize::of(leaflet.open()));
    let count = count.map_or_else(|| SheetPlan::new(card, options).map(|plan| plan.slots()), Ok)?;
    let (face, outside) = (
        CardFace { frame: leaflet.inside(inside), holes: Vec::new() },
        leaflet.outside(&title, rear)?,
    );
    let stack = Stack {
        count,
        backs: std::iter::repeat_n(Arc::new(outside), count).collect(),
        ..Stack::of_one(card.size(), face)
    };
    impose(stack, card, title, &options.lang.say("giveaway-fold").text(), None, options)
}

/// The performer's details on the cover, a whole trick on the rear, and its secret inside.
pub fn giveaway(trick: &dyn Trick, options: &Options) -> Result<Publication> {
    let options = &two_sided(options);
    let least = if options.paper.is_in_inches() { CardSize::BUSINESS.size() } else { METRIC_CARD };
    for folded in [least].into_iter().chain(LARGER) {
        let leaflet = Leaflet { folded, bleed: BLEED.points(), options };
        let room = folded.to_rect().inset(-MARGIN).size();
        let Some(Pocket { face, type_size, secret }) = trick.pocket(room, options)? else {
            continue;
        };
        let Some(text) = Setting::new(options, 11.0).folded(
            &secret.blocks,
            leaflet.open(),
            MARGIN + 2.0 * MM,
        )?
        else {
            continue;
        };
        let mut publication = publish(&leaflet, trick.title(options), [text, face], None)?;
        publication.summary.push(Message::new("summary-type").with("points", type_size));
        return Ok(publication);
    }
    let fits = |other: &dyn Trick| {
        other.pocket(least.to_rect().inset(-MARGIN).size(), options).is_ok_and(|it| it.is_some())
    };
    let error =
        Error::failure("misfit-giveaway").with("points", SMALLEST_TYPE).about(Field::GIVEAWAY);
    Err(error.advise_each(trick.to_fit_a_pocket(&fits)))
}

/// Inside, a sentence that leads to what was foretold.
pub fn prediction(sentence: &str, foretold: &str, options: &Options) -> Result<Publication> {
    let options = &two_sided(options);
    let (leaflet, fonts) =
        (Leaflet { folded: LARGER[0], bleed: BLEED.points(), options }, &options.fonts);
    let (mut inside, Size { width, height }) = (Frame::new(leaflet.open()), leaflet.folded);
    let style =
        |text| options.dress().style([text]).bold().coloured(options.dress().palette.accent);
    let lines = fonts.wrap(sentence, Style { size: 18.0, ..style(sentence) }, 0.84 * width)?;
    inside.with(Role::Paragraph, |it| {
        it.centred_lines((width / 2.0, 0.6 * height - 12.0 * lines.len() as f64), 25.0, &lines)
    });
    let line = fonts.line(foretold, style(foretold))?;
    let size = (0.75 * width / line.width).min(0.65 * height);
    inside.with(Role::Paragraph, |it| {
        it.symbol(Point::new(width / 2.0, 1.47 * height), &line, size, None)
    });
    let title =
        options.title.clone().unwrap_or_else(|| options.lang.say("giveaway-prediction").text());
    publish(&leaflet, title, [inside, Frame::default()], Some(1))
}
