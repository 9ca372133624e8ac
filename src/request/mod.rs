//! What the user asks for.

use crate::locale::Field;

#[allow(missing_docs)]
impl Field {
    pub const MAKE: Self = Self("make");
    pub const SCHEME: Self = Self("scheme");
    pub const COLOUR: Self = Self("colour");
    pub const MAX: Self = Self("max");
    pub const CARDS: Self = Self("cards");
    pub const KEYS: Self = Self("keys");
    pub const WORDS: Self = Self("words");
    pub const COLUMN: Self = Self("column");
    pub const SHEET: Self = Self("sheet");
    pub const ENCODING: Self = Self("encoding");
    pub const PICTURES: Self = Self("pictures");
    pub const CAPTIONS: Self = Self("captions");
    pub const THEME: Self = Self("theme");
    pub const PAIRS: Self = Self("pairs");
    pub const PHRASE: Self = Self("phrase");
    pub const COUNT: Self = Self("count");
    pub const WITH: Self = Self("with");
    pub const CARD_SIZE: Self = Self("card-size");
    pub const ORDER: Self = Self("order");
    pub const KEY: Self = Self("key");
    pub const BACK: Self = Self("back");
    pub const INK: Self = Self("ink");
    pub const TITLE: Self = Self("title");
    pub const FONT: Self = Self("font");
    pub const LANG: Self = Self("lang");
    pub const PAPER: Self = Self("paper");
    pub const LAYOUT: Self = Self("layout");
    pub const MARGIN: Self = Self("margin");
    pub const GAP: Self = Self("gap");
    pub const BLEED: Self = Self("bleed");
    pub const MARKS: Self = Self("marks");
    pub const DUPLEX: Self = Self("duplex");
    pub const BACK_OFFSET: Self = Self("back-offset");
    pub const STOCK: Self = Self("stock");
    pub const SHOP: Self = Self("shop");
    pub const COPIES: Self = Self("copies");
    pub const SETS: Self = Self("sets");
    pub const ROSTER: Self = Self("roster");
    pub const LEVEL: Self = Self("level");
    pub const SEED: Self = Self("seed");
    pub const DPI: Self = Self("dpi");
}
