//! The words that nearly every later module uses: faults, messages, measures, frames and options.

pub use crate::error::{Diagnostic, Error, Hint, Result};
pub use crate::graphics::colour::Colour;
pub use crate::graphics::font::{Fonts, Line, Style};
pub use crate::graphics::frame::{Frame, Stroke};
pub use crate::graphics::geom::{
    Affine, BezPath, CardSize, Length, MM, Paper, Point, Rect, Size, Vec2, circle, rectangle,
    rounded_rectangle,
};
pub use crate::graphics::meaning::Role;
pub use crate::graphics::page::Page;
pub use crate::locale::{Argument, Field, Language, Message, Saying, ToArgument};
pub use crate::options::{Back, Ink, Layout, Level, Marks, Options};
