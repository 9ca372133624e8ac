//! The table of fields. The command's options, its help and manual page, the keys of a project file
//! and the controls of the form all come from it.
//!
//! A new field is an entry here, its consumer, and its label in `locales/en-GB/form/`.

use std::str::FromStr;

use super::kind::{self, BACKS, Captions, Kind, ListKind, TopLevel, Topic, TrickName, Type};
use super::target::{Roles, Target, role::*};
use crate::basics::names;
use crate::error::{Error, Result};
use crate::export::format::Format;
use crate::graphics::geom::{CardSize, Length, Paper};
use crate::guess::scheme::{self, REGISTRY};
use crate::guess::theme::Theme;
use crate::locale::{Field, Language};
use crate::options::{Duplex, Ink, KeyPlace, Layout, Level, Look, Marks, Order, Shop, Stock};

pub struct Spec {
    field: Field,
    group: &'static str,
    placeholder: &'static str,
    help: &'static str,
    pub value: Type,
    /// It applies to whatever has one of these roles.
    roles: Roles,
}

macro_rules! fields {
    ($($group:literal { $(
        #[doc = $help:literal] $constant:ident $name:literal $placeholder:literal $value:expr, $roles:expr;
    )* })*) => {
        impl Field {
            $($(#[doc = $help] pub const $constant: Self = Self($name);)*)*
        }

        const TABLE: &[Spec] = &[$($(Spec {
            field: Field::$constant,
            group: $group,
            placeholder: $placeholder,
            help: $help.trim_ascii(),
            value: $value,
            roles: $roles,
        },)*)*];
    };
}

macro_rules! named {
    ($type:ty) => {
        named!($type, Kind::Choice)
    };
    ($type:ty, $kind:expr) => {
        Type { kind: $kind, choices: || names::of(<$type>::NAMED), check: parses::<$type> }
    };
}

const SWITCH: Type = Type::checked(Kind::Switch, |text| kind::switch(text).map(drop));
const NUMBER: Type = Type::checked(Kind::Number, |text| kind::whole_number(text).map(drop));
const LENGTH: Type = Type::checked(Kind::Length, parses::<Length>);
const OFFSET: Type = Type::checked(Kind::Length, |text| kind::offset(text).map(drop));
const KEY_LIST: Type = Type::checked(Kind::Text, |text| kind::keys(text).map(drop));
const TEXT: Type = Type::of(Kind::Text);
const FILE: Type = Type::of(Kind::File);
const BACK: Type = Type { choices: || names::of(BACKS), ..Type::of(Kind::ChoiceOrFile) };
const TARGET: Type = Type {
    choices: || Target::all().map(|target| target.to_string()).collect(),
    ..Type::checked(Kind::Choice, parses::<Target>)
};
const SCHEME: Type = Type {
    choices: || REGISTRY.iter().map(|scheme| scheme.name()).collect(),
    ..Type::checked(Kind::Choice, |name| scheme::named(name).map(drop))
};
const LANGUAGE: Type = Type {
    choices: || Language::all().map(|language| language.to_string()).collect(),
    ..Type::checked(Kind::Choice, parses::<Language>)
};
const CARD_SIZE: Type = Type {
    choices: || [vec!["auto".into()], names::of(CardSize::NAMED)].concat(),
    ..Type::checked(Kind::ChoiceOrSize, |text| kind::card_size(text).map(drop))
};
const FORMATS: Type =
    Type { check: |list| kind::several::<Format>(list).map(drop), ..named!(Format, Kind::Choices) };
const LEVELS: Type =
    Type { check: |list| kind::several::<Level>(list).map(drop), ..named!(Level, Kind::Choices) };
const TYPE_SIZE: Type = Type::checked(Kind::Length, |text| kind::text_size(text).map(drop));
const TYPEFACE: Type = Type { choices: || vec!["readable".into()], ..Type::of(Kind::ChoiceOrFile) };

fields! {
    "operand" {
        /// What to make, as it is typed after the command's name: pdf cards, or pack classroom
        MAKE "make" "WHAT" TARGET, ANY;
        /// A number, or a word of the deck
        SECRET "secret" "SECRET" TEXT, EXPLAIN;
        /// The file to read, or - for standard input
        FILE "file" "FILE" FILE, FIT | READ;
        /// One kind of name
        TOPIC "topic" "TOPIC" named!(Topic), LIST;
    }
    "deck" {
        /// guess (the default: guess my number) or match (last two cards match)
        TRICK "trick" "TRICK" named!(TrickName), EITHER_TRICK;
        /// binary (the default), base3 to base16, fibonacci, prime, hamming or window
        SCHEME "scheme" "NAME" SCHEME, DECK;
        /// Colours and shapes stand for digits (base3 to base7)
        COLOUR "colour" "" SWITCH, DECK;
        /// The largest secret number
        MAX "max" "N" NUMBER, DECK | COMPARE;
        /// The number of cards
        CARDS "cards" "N" NUMBER, COMPARE;
        /// Your own keys, such as 1,2,4,8,15,28,56
        KEYS "keys" "LIST" KEY_LIST, DECK;
        /// birthday, months, alphabet, zodiac, animals, fruit or playing-cards
        THEME "theme" "NAME" named!(Theme), DECK;
        /// Words in place of numbers, from a text file or a spreadsheet
        WORDS "words" "FILE" FILE, DECK;
        /// Pictures in place of numbers, from a folder of PNG, JPEG and WebP files
        PICTURES "pictures" "DIR" Type::of(Kind::Folder), DECK;
        /// names (the default: each picture's file name) or none
        CAPTIONS "captions" "CAPTIONS" named!(Captions), DECK;
    }
    "matching" {
        /// The number of pairs, from 2 to 26
        PAIRS "pairs" "P" NUMBER, MATCHING | EITHER_TRICK | CHECK | SUGGEST | FIT;
        /// The phrase to spell; put / between steps of several words
        PHRASE "phrase" "TEXT" TEXT, MATCHING | EITHER_TRICK | CHECK;
        /// How many phrases (10 by default)
        COUNT "count" "K" NUMBER, SUGGEST;
        /// A name, two names or an occasion to work in
        WITH "with" "WORD" TEXT, SUGGEST;
    }
    "card" {
        /// A name such as poker, a size such as 63x88mm, or auto (the default: poker for cards with backs)
        CARD_SIZE "card-size" "SIZE" CARD_SIZE, SHEETS | ENVELOPE | CLASSROOM | MENU;
        /// sorted (the default) or shuffled
        ORDER "order" "ORDER" named!(Order), DISGUISED | DISPLAY;
        /// top-left (the default), top-right, bottom-left, bottom-right or hidden
        KEY "key" "PLACE" named!(KeyPlace), DISGUISED | DISPLAY | PROPS;
        /// none, pattern, marked, or a picture file (by default marked for a magician, and pattern where backs are needed)
        BACK "back" "BACK" BACK, SHEETS | PROPS;
    }
    "brand" {
        /// Your own PNG, JPEG, WebP or SVG picture, shown whole on backs, packaging and worksheets
        LOGO "logo" "FILE" FILE, SHEETS | ENVELOPE | GIVEAWAY | CLASS;
        /// A name or a contact line; put | where it should break
        BYLINE "byline" "TEXT" TEXT, SHEETS | ENVELOPE | GIVEAWAY | CLASS;
        /// A web address, printed as a QR code on the envelope and the giveaway
        LINK "link" "URL" TEXT, MAGICIAN | ENVELOPE | GIVEAWAY;
    }
    "style" {
        /// classic (the default), victorian, midnight, party or plain
        LOOK "look" "NAME" named!(Look), SHEETS | PROPS | ENVELOPE | MENU | GIVEAWAY;
        /// colour (the default) or black
        INK "ink" "INK" named!(Ink), PAGES;
        /// A heading of your own
        TITLE "title" "TEXT" TEXT, PAGES;
        /// A TrueType or OpenType font for the cards, and for letters that ours lack; it can be repeated
        FONT "font" "FILE" Type::of(Kind::Files), PAGES;
        /// The size of running text, from 12pt to 36pt
        TEXT_SIZE "text-size" "LENGTH" TYPE_SIZE, PROSE | PACK;
        /// The font of running text: readable (made for low vision), or a TrueType or OpenType file
        TEXT_FONT "text-font" "FONT" TYPEFACE, PROSE | WORDED | PACK;
        /// The language, such as en-GB (the default) or en-US
        LANG "lang" "TAG" LANGUAGE, ANY;
    }
    "sheet" {
        /// a4, letter, legal, a3, a5, tabloid, or a size such as 200x300mm (by default that of the language's region)
        PAPER "paper" "PAPER" named!(Paper, Kind::ChoiceOrSize), PART | PACK;
        /// sheet (the default), single (one card to a page) or fold (each face beside its back)
        LAYOUT "layout" "LAYOUT" named!(Layout), SHEETS;
        /// The edge of the paper kept free of ink (6mm by default)
        MARGIN "margin" "LENGTH" LENGTH, SHEETS | DISPLAY | BLANKS | ENVELOPE | CLASSROOM | MENU | GIVEAWAY;
        /// The space between cards (none by default)
        GAP "gap" "LENGTH" LENGTH, SHEETS;
        /// How far artwork runs past each card's edge
        BLEED "bleed" "LENGTH" LENGTH, SHEETS;
        /// crop (the default), lines or none
        MARKS "marks" "MARKS" named!(Marks), SHEETS | BLANKS | CLASSROOM | GIVEAWAY;
        /// Print on both sides, flipping on the long-edge or the short-edge
        DUPLEX "duplex" "EDGE" named!(Duplex), SHEETS | CLASS | CALIBRATION | GIVEAWAY;
        /// Move the backs right and down, such as 1mm,-0.5mm
        BACK_OFFSET "back-offset" "X,Y" OFFSET, SHEETS | CALIBRATION | GIVEAWAY;
        /// Perforated sheets: avery-5371, avery-5388 or avery-c32011
        STOCK "stock" "NAME" named!(Stock), SHEETS;
        /// Files for a card printer: mpc, tgc or drivethru
        SHOP "shop" "NAME" named!(Shop), SHEETS;
    }
    "quantity" {
        /// So many copies, all alike
        COPIES "copies" "N" NUMBER, SHEETS;
        /// So many sets or versions, each different
        SETS "sets" "N" NUMBER, DISGUISED | CLASS;
        /// One for each pupil in a class list, from a text file or a spreadsheet
        ROSTER "roster" "FILE" FILE, CARDS | CLASS;
        /// starter (ages 7-9), core (10-13, the default) or extension (14+); commas between several
        LEVEL "level" "LEVEL" LEVELS, CARDS | CLASS | DISPLAY | LEVELLED;
        /// The column of the class list that gives each pupil's level
        LEVEL_COLUMN "level-column" "NAME" TEXT, CARDS | CLASS;
        /// 1 or 3: the number in that column that means the highest level
        TOP_LEVEL "top-level" "N" named!(TopLevel), CARDS | CLASS;
        /// Only this pupil's papers, as they are in the whole class's; it can be repeated
        ONLY "only" "NAME" Type::of(Kind::Texts), CARDS | PAPERS;
        /// Another number gives other shuffles, questions or phrases (1 by default)
        SEED "seed" "N" NUMBER, DISGUISED | DISPLAY | CLASS | TICKETS | SUGGEST | MENU;
    }
    "list" {
        /// roster (the default) or words
        AS "as" "PURPOSE" named!(ListKind), READ;
        /// The column of the list to read: a heading, a number or a letter
        COLUMN "column" "NAME" TEXT, DECK | READ;
        /// The sheet of the workbook to read
        SHEET "sheet" "NAME" TEXT, DECK | READ;
        /// The encoding of a text file that is not Unicode, such as windows-1250
        ENCODING "encoding" "NAME" TEXT, DECK | READ | FIT;
    }
    "output" {
        /// pdf (the default), html, docx, svg or png; commas between several
        FORMAT "format" "LIST" FORMATS, PACK;
        /// The resolution of PNG files (300 by default)
        DPI "dpi" "N" NUMBER, PIXELS | PACK;
        /// A file for a cutting machine, with its cut and fold layers shown
        CUT "cut" "" SWITCH, CUTTABLE;
        /// Print JSON
        JSON "json" "" SWITCH, SHOW | COMPARE | CHECK | READ;
    }
    "destination" {
        /// The file to write, or - for standard output
        OUTPUT "output" "FILE" Type::of(Kind::NewFile), PART;
        /// The folder to write in (output by default)
        OUT_DIR "out-dir" "DIR" Type::of(Kind::NewFolder), PART | PACK;
        /// Also write these choices as a project: a .toml file, or a .zip with every file that it needs
        SAVE "save" "FILE" Type::of(Kind::NewFile), PART | PACK;
        /// Print only paths, warnings and errors
        QUIET "quiet" "" SWITCH, PART | PACK;
    }
}

impl Field {
    /// Every field, in the order of the help.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|spec| spec.field)
    }

    /// What sort of value it takes.
    pub fn kind(self) -> Kind {
        self.spec().value.kind
    }

    /// The names that it takes, if it takes any.
    pub fn choices(self) -> Vec<String> {
        (self.spec().value.choices)()
    }

    /// The name of the group of fields that it belongs with, such as `deck` or `sheet`.
    pub fn group(self) -> &'static str {
        self.spec().group
    }

    /// A line about it, in English, for a command's help.
    pub fn help(self) -> &'static str {
        self.spec().help
    }

    /// What a command's help calls its value.
    pub fn placeholder(self) -> &'static str {
        self.spec().placeholder
    }

    pub(in crate::request) fn spec(self) -> &'static Spec {
        TABLE.iter().find(|spec| spec.field == self).expect("every Field is made by the table")
    }

    pub(in crate::request) fn applies_to(self, target: Target) -> bool {
        target.plays(self.spec().roles)
    }
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let wanted = names::simplified(name);
        Self::all().find(|field| names::simplified(field.name()) == wanted).ok_or_else(|| {
            let known: Vec<String> = Self::all().map(|field| field.name().into()).collect();
            let hint =
                names::did_you_mean(name, &known).unwrap_or("project-keys-are-options".into());
            Error::refusal("project-unknown-key").with("key", name).advise(hint)
        })
    }
}

fn parses<T: FromStr<Err = Error>>(text: &str) -> Result<()> {
    text.parse::<T>().map(drop)
}
