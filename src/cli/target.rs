//! What the user asked for, and which options apply to it.

use super::flags::*;
use crate::basics::names::choices;
use crate::part::Part;

choices! {
    /// A kind of file.
    Format ("format") {
        /// Pages to print.
        Pdf = "pdf",
        /// A vector drawing of each page.
        Svg = "svg",
        /// A picture of each page.
        Png = "png",
        /// One web page.
        Html = "html",
    }
}

choices! {
    /// A folder of parts for one purpose.
    Pack ("pack") {
        /// A whole lesson.
        Classroom = "classroom",
        /// A performer's props.
        Magician = "magician",
        /// "Last two cards match".
        Match = "match",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Print(Format, Part),
    Pack(Pack),
    Show,
    Explain,
    Play,
    Compare,
    Check,
    Suggest,
    Fit,
    List,
    Completions,
    Manual,
}

const DECK: &[Flag] = &[SCHEME, COLOUR, MAX, KEYS, WORDS, COLUMN, PICTURES, THEME];
const PAGE: &[Flag] = &[INK, TITLE, FONT, PAPER];
const SHEET: &[Flag] =
    &[CARD_SIZE, BACK, LAYOUT, MARGIN, GAP, BLEED, MARKS, DUPLEX, BACK_OFFSET, STOCK, SHOP, COPIES];
const DISGUISE: &[Flag] = &[ORDER, KEY, SETS, SEED];
const CLASS: &[Flag] = &[SETS, ROSTER, LEVEL, SEED, DUPLEX];
const PACK: &[Flag] = &[FORMAT, OUT_DIR, DPI, QUIET];

impl Format {
    pub fn default_part(self) -> Part {
        if self == Self::Html { Part::Handout } else { Part::Cards }
    }

    pub fn has_a_file_per_page(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}

impl Target {
    pub fn all() -> impl Iterator<Item = Self> {
        let parts =
            |&(_, format)| Part::NAMED.iter().map(move |&(_, part)| Self::Print(format, part));
        let packs = Pack::NAMED.iter().map(|&(_, pack)| Self::Pack(pack));
        let others = [
            Self::Show,
            Self::Explain,
            Self::Play,
            Self::Compare,
            Self::Check,
            Self::Suggest,
            Self::Fit,
        ];
        Format::NAMED.iter().flat_map(parts).chain(packs).chain(others)
    }

    pub fn takes(self, flag: Flag) -> bool {
        let any = |groups: &[&[Flag]]| groups.iter().any(|group| group.contains(&flag));
        match self {
            Self::Print(format, part) => {
                let cuttable = matches!(part, Part::Cards | Part::Crib | Part::Envelope);
                any(&[&[OUTPUT, OUT_DIR, QUIET]])
                    || any(part_flags(part))
                    || (flag == DPI && format == Format::Png)
                    || (flag == CUT && format == Format::Svg && cuttable)
            }
            Self::Pack(Pack::Classroom) => {
                any(&[DECK, PAGE, CLASS, PACK, &[CARD_SIZE, MARGIN, MARKS]])
            }
            Self::Pack(Pack::Magician) => any(&[DECK, PAGE, SHEET, DISGUISE, PACK]),
            Self::Pack(Pack::Match) => any(&[&[PAIRS, PHRASE], PAGE, SHEET, PACK]),
            Self::Show => any(&[DECK, &[JSON]]),
            Self::Explain | Self::Play => any(&[DECK]),
            Self::Compare => any(&[&[MAX, CARDS, JSON]]),
            Self::Check | Self::Fit => flag == PAIRS,
            Self::Suggest => any(&[&[PAIRS, COUNT, WITH, SEED]]),
            Self::List | Self::Completions | Self::Manual => false,
        }
    }

    /// Whether it is for a performer, whose cards have marked backs unless they say otherwise.
    pub fn is_a_prop(self) -> bool {
        matches!(self, Self::Pack(Pack::Magician) | Self::Print(_, Part::Crib | Part::Script))
    }
}

fn part_flags(part: Part) -> &'static [&'static [Flag]] {
    match part {
        Part::Cards => &[DECK, PAGE, SHEET, DISGUISE, &[ROSTER, LEVEL]],
        Part::Display => &[DECK, PAGE, &[ORDER, KEY, SEED, MARGIN, LEVEL]],
        Part::Handout => &[DECK, PAGE, &[LEVEL]],
        Part::BlankCards => &[DECK, PAGE, &[MARGIN, MARKS, LEVEL]],
        Part::Chart => &[PAGE],
        Part::Worksheet | Part::Answers | Part::Lesson => &[DECK, PAGE, CLASS],
        Part::Crib | Part::Script => &[DECK, PAGE, &[KEY, BACK]],
        Part::Envelope => &[DECK, PAGE, &[CARD_SIZE, MARGIN]],
        Part::Calibration => &[&[PAPER, DUPLEX, BACK_OFFSET]],
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Print(format, part) => write!(f, "{format} {part}"),
            Self::Pack(pack) => write!(f, "pack {pack}"),
            Self::Show => f.write_str("show"),
            Self::Explain => f.write_str("explain"),
            Self::Play => f.write_str("play"),
            Self::Compare => f.write_str("compare"),
            Self::Check => f.write_str("match check"),
            Self::Suggest => f.write_str("match suggest"),
            Self::Fit => f.write_str("match fit"),
            Self::List => f.write_str("list"),
            Self::Completions => f.write_str("completions"),
            Self::Manual => f.write_str("man"),
        }
    }
}
