//! The words that nearly every later module uses: faults, messages, measures, frames and options.

pub use crate::basics::names;
pub use crate::basics::numbers::{lettered, rounded};
pub use crate::basics::random::Random;
pub use crate::error::{Diagnostic, Error, Hint, Result};
pub use crate::graphics::colour::Colour;
pub use crate::graphics::font::{Fonts, Line, Style, Typeface, Weight};
pub use crate::graphics::frame::{Frame, Stroke};
pub use crate::graphics::geom::{
    Affine, BezPath, CardSize, HAIR, INCH, Length, MM, Outline, Paper, Point, Rect, Size, Vec2,
    circle, corners_of, polyline, rectangle, rounded_rectangle,
};
pub use crate::graphics::meaning::Role;
pub use crate::graphics::page::{Bookmark, Page, Pages};
pub use crate::graphics::picture::Picture;
pub use crate::locale::{Argument, Field, Language, Message, Saying, ToArgument};
pub use crate::options::{Back, Ink, KeyPlace, Layout, Level, Marks, Options, Order};
