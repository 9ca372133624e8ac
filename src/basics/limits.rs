//! Bounds far above real use, checked before anything large is allocated.

/// The largest secret of a deck.
pub const MAX_RANGE: u32 = 100_000;
/// Cards in one deck.
pub const MAX_CARDS: usize = 10_000;
/// Groups on one card: as many as there are colours and shapes.
pub const MAX_GROUPS: usize = 6;
/// Copies, and sets.
pub const MAX_SETS: u32 = 100_000;
/// Pages in one publication.
pub const MAX_PAGES: usize = 50_000;
/// Entries printed in one publication, over all its copies and sets.
pub const MAX_PRINTED_ENTRIES: usize = 20_000_000;
/// Characters in a title, a name or any other line of the user's.
pub const MAX_LINE_CHARS: usize = 200;
/// Pixels in one image, read or written.
pub const MAX_PIXELS: u64 = 150_000_000;
/// Pixels along either side of a picture that is read: as many as a JPEG can have.
pub const MAX_PICTURE_SIDE: u32 = 65_535;
/// The longest length, in points: the 200 inches that PDF readers allow a page.
pub const MAX_LENGTH: f64 = 14_400.0;
/// Sheets of cards in one web page.
pub const MAX_HTML_SHEETS: usize = 1000;
/// Different worksheets in one run.
pub const MAX_PUPILS: usize = 3000;
/// Pictures in one deck.
pub const MAX_PICTURES: usize = 1000;
pub const MAX_PICTURE_BYTES: usize = 100_000_000;
/// The pixels that a whole deck of pictures may keep.
pub const DECK_PIXELS: f64 = 60e6;
/// An SVG file.
pub const MAX_DRAWING_BYTES: usize = 5_000_000;
/// The same, with all that it repeats written out.
pub const MAX_EXPANDED_DRAWING_BYTES: u64 = 50_000_000;
pub const MAX_DRAWING_ELEMENTS: u64 = 200_000;
/// Its elements, each inside or named by the last. A browser's stack holds this many with ease.
pub const MAX_DRAWING_DEPTH: usize = 100;
/// The times that a rule of its style sheet is tried against an element.
pub const MAX_STYLE_STEPS: u64 = 20_000_000;
/// The layers that are held at once to paint it, and the pixels of all its layers and shapes.
pub const MAX_PAINTING_BYTES: u64 = 250_000_000;
pub const MAX_PAINTED_PIXELS: u64 = 1_000_000_000;
/// Along a logo's longer side: 600 dpi at the largest that it is printed.
pub const LOGO_PIXELS: u16 = 1400;
/// The user's own fonts in one run.
pub const MAX_FONTS: usize = 12;
/// The computer's own, each for some script that the others lack.
pub const MAX_SPARE_FONTS: usize = 24;
pub const MAX_FONT_BYTES: usize = 100_000_000;
/// The font for running text, which web pages and Word files embed whole.
pub const MAX_TEXT_FONT_BYTES: usize = 30_000_000;
/// The sizes that running text can be given, in points.
pub const TEXT_SIZES: std::ops::RangeInclusive<f64> = 12.0..=36.0;
/// The text that `match fit` searches.
pub const MAX_TEXT_BYTES: usize = 2_000_000;
/// Files written by one run.
pub const MAX_FILES: usize = 10_000;
pub const MAX_PROJECT_BYTES: usize = 1_000_000;
/// A project's zip, packed or unpacked, and the files in it.
pub const MAX_BUNDLE_BYTES: usize = 500_000_000;
pub const MAX_BUNDLE_FILES: usize = 5000;
