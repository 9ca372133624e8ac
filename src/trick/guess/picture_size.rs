//! How large a picture could print, which must be known before it is decoded.

use super::card::PICTURE;
use crate::layout::sheet::AMPLE_TYPE;
use crate::request::Request;
use crate::request::choices::target::Target;
use crate::trick::prelude::*;

/// The most of its cell's side that a picture takes, once borders and gaps are allowed for.
const SHARE_OF_CELL: f64 = 0.9;

/// In points, when the fullest card holds so many.
pub fn largest_picture(request: &Request, target: Target, fullest: usize, captioned: bool) -> f64 {
    let paper = request.valid(Field::PAPER).map(|paper: Paper| paper.size());
    let card = request.valid(Field::CARD_SIZE).map(|card: CardSize| card.size());
    let areas = paper.into_iter().chain(card).map(|size| size.area());
    let area = areas.fold(Paper::A4.size().area(), f64::max);
    let on_a_whole_page = SHARE_OF_CELL * (area / fullest as f64).sqrt();

    // A card that is left to find its own size stops growing once its type is ample.
    let sizes = [Field::CARD_SIZE, Field::TEXT_SIZE, Field::TEXT_SIZE_COLUMN];
    let is_handy = matches!(target, Target::Part(_, Part::Cards))
        && fullest > 2
        && !sizes.into_iter().any(|field| request.has(field));
    let ems = if captioned { PICTURE.end() } else { PICTURE.start() };
    if is_handy { on_a_whole_page.min(ems * AMPLE_TYPE) } else { on_a_whole_page }
}
