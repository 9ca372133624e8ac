//! All that a trick usually needs from the kit and the way in.

pub use askama::Template;

pub use crate::export::publication::Publication;
pub use crate::kit::act::{Act, Asked, Dice, Teller};
pub use crate::kit::faces::{Faces, Usage};
pub use crate::kit::part::Part;
pub use crate::kit::pupils::Pupil;
pub use crate::kit::scaffold::{Scaffold, Teaches};
pub use crate::kit::trick::Trick;
pub use crate::label::{Label, Labels};
pub use crate::layout::face::{CardFace, edged};
pub use crate::layout::figure::Figures;
pub use crate::layout::flow::{share, text_width};
pub use crate::layout::{COMFORTABLE_TYPE, LEGIBLE_TYPE, SMALLEST_TYPE};
pub use crate::prelude::*;
pub use crate::request::choices::target::{Target, role};
pub use crate::request::input::inputs::Inputs;
pub use crate::request::listing::{Answer, Listing, Prepared};
pub use crate::request::{Plan, Request};
pub use crate::text::document::{Block, Document, DrawTag};
pub use crate::text::game::Game;
pub use crate::text::notation::Markup;
pub use crate::text::slides::{Cue, Performer, Slide, SlideShow, Stage};
