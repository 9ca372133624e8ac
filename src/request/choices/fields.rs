//! The table of fields. The command's options, its help and manual page, the keys of a project file
//! and the controls of the form all come from it.
//!
//! A new field is an entry here or in its trick's own table, its consumer, and its label in
//! `field.ftl`.

use std::str::FromStr;
use std::sync::LazyLock;

use super::kind::{self, BACKS, Captions, Kind, ListKind, TopLevel, Type};
use super::target::role::*;
use super::target::{Roles, Target};
use crate::export::format::Format;
use crate::label::Theme;
use crate::options::{Duplex, Look, Shop, Stock};
use crate::prelude::*;
use crate::trick::REGISTRY;
use crate::trick::gifts;

pub struct Spec {
    pub field: Field,
    pub group: &'static str,
    pub placeholder: &'static str,
    pub help: &'static str,
    pub value: Type,
    /// It applies to whatever has one of these roles, and to the questions that ask for it.
    pub roles: Roles,
}

/// Declares some fields, and `FIELDS` as the table of them.
macro_rules! fields {
    ($($group:literal { $(
        #[doc = $help:literal] $constant:ident $name:literal $placeholder:literal $value:expr, $roles:expr;
    )* })*) => {
        impl $crate::locale::Field {
            $($(#[doc = $help] pub const $constant: Self = Self($name);)*)*
        }

        pub const FIELDS: &[$crate::request::choices::fields::Spec] = &[$($($crate::request::choices::fields::Spec {
            field: $crate::locale::Field::$constant,
            group: $group,
            placeholder: $placeholder,
            help: $help.trim_ascii(),
            value: $value,
            roles: $roles,
        },)*)*];
    };
}
pub(crate) use fields;

macro_rules! named {
    ($type:ty) => {
        named!($type, Kind::Choice)
    };
    ($type:ty, $kind:expr) => {
        Type { choices: || names::of(<$type>::NAMED), ..Type::checked($kind, parses::<$type>) }
    };
}

const LENGTH: Type = Type::checked(Kind::Length, parses::<Length>);
const OFFSET: Type = Type::checked(Kind::Length, |text| kind::offset(text).map(drop)).in_series();
const FILE: Type = Type::of(Kind::File);
const BACK: Type = Type { choices: || names::of(BACKS), ..Type::of(Kind::ChoiceOrFile) };
const TARGET: Type = Type {
    choices: || Target::all().map(|target| target.to_string()).collect(),
    ..Type::checked(Kind::Choice, parses::<Target>)
};
const TRICKS: Type = Type {
    choices: || REGISTRY.iter().map(|trick| trick.name.into()).collect(),
    ..Type::checked(Kind::Choice, |name| {
        names::find(name, &Vec::from_iter(REGISTRY.iter().map(|it| (it.name, ()))))
    })
};
const GIFTS: Type = Type {
    choices: || gifts().map(|trick| trick.name.into()).collect(),
    ..Type::checked(Kind::Choice, |name| {
        names::find(name, &Vec::from_iter(gifts().map(|it| (it.name, ()))))
    })
};
const TOPICS: Type = Type {
    choices: || names::of(&Field::topics()),
    ..Type::checked(Kind::Choice, |name| names::find(name, &Field::topics()).map(drop))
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
    Type { check: |list| kind::several::<Format>(list).map(drop), ..named!(Format, Kind::Choices) }
        .in_series();
const LEVELS: Type =
    Type { check: |list| kind::several::<Level>(list).map(drop), ..named!(Level, Kind::Choices) }
        .in_series();
const TYPE_SIZE: Type = Type::checked(Kind::Length, |text| kind::text_size(text).map(drop));
const TYPEFACE: Type = Type { choices: || vec!["readable".into()], ..Type::of(Kind::ChoiceOrFile) };

fields! {
    "operand" {
        /// What to make, as it is typed after the command's name: pdf cards, or pack classroom
        MAKE "make" "WHAT" TARGET, ANY;
        /// The file to read, or - for standard input
        FILE "file" "FILE" FILE, 0;
        /// One kind of name
        TOPIC "topic" "TOPIC" TOPICS, 0;
    }
    "deck" {
        /// Which trick (see 'list tricks'). An option that only one trick has implies it
        TRICK "trick" "TRICK" TRICKS, TRICK;
        /// birthday, months, alphabet, zodiac, animals, fruit, animals-and-fruit or playing-cards
        THEME "theme" "NAME" named!(Theme), CHOICES;
        /// The side of the square of tiles (3 to 8) or of numbers (3 to 6)
        GRID "grid" "N" Type::NUMBER, CHOICES;
        /// Words for the cards, from a text file, a spreadsheet or a document
        WORDS "words" "FILE" FILE, LISTS;
        /// Pictures for the cards, from a folder of PNG, JPEG, WebP, GIF, BMP and SVG files
        PICTURES "pictures" "DIR" Type::of(Kind::Folder), LISTS;
        /// names (the default: each picture's file name) or none
        CAPTIONS "captions" "CAPTIONS" named!(Captions), LISTS;
    }
    "card" {
        /// A name such as poker, a size such as 63x88mm, or auto (the default: poker for cards with backs)
        CARD_SIZE "card-size" "SIZE" CARD_SIZE, SHEETS | ENVELOPE | CLASSROOM | MENU | MAT;
        /// sorted (the default) or shuffled
        ORDER "order" "ORDER" named!(Order), DISGUISED | DISPLAY;
        /// top-left (the default), top-right, bottom-left, bottom-right or hidden
        KEY "key" "PLACE" named!(KeyPlace), DISGUISED | DISPLAY | PROPS;
        /// none, pattern, marked, or a picture file (by default marked for a magician, and pattern where backs are needed)
        BACK "back" "BACK" BACK, SHEETS | PROPS;
    }
    "brand" {
        /// Your own picture, shown whole on backs, packaging and worksheets
        LOGO "logo" "FILE" FILE, SHEETS | ENVELOPE | GIVEAWAY | CLASS;
        /// A name or a contact line; put | where it should break
        BYLINE "byline" "TEXT" Type::TEXT, SHEETS | ENVELOPE | GIVEAWAY | CLASS;
        /// A web address, printed as a QR code on the envelope and the giveaway
        LINK "link" "URL" Type::TEXT, MAGICIAN | ENVELOPE | GIVEAWAY;
        /// The trick on the giveaway (in a pack, by default one that is not being performed)
        GIVEAWAY "giveaway" "TRICK" GIFTS, MAGICIAN | GIFT;
    }
    "style" {
        /// classic (the default), victorian, midnight, party or plain
        LOOK "look" "NAME" named!(Look), SHEETS | PROPS | ENVELOPE | MENU | GIVEAWAY;
        /// colour (the default) or black
        INK "ink" "INK" named!(Ink), PAGES;
        /// A heading of your own
        TITLE "title" "TEXT" Type::TEXT, PAGES;
        /// A TrueType, OpenType or WOFF font for the cards; it can be repeated
        FONT "font" "FILE" Type::of(Kind::Files), PAGES;
        /// The size of running text and of pupils' cards, from 12pt to 36pt
        TEXT_SIZE "text-size" "LENGTH" TYPE_SIZE, PROSE | PACK | CLASS | CARDS;
        /// The font of running text: readable (made for low vision), or a TrueType or OpenType file
        TEXT_FONT "text-font" "FONT" TYPEFACE, PROSE | WORDED | PACK | CLASS;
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
        COPIES "copies" "N" Type::NUMBER, SHEETS;
        /// So many sets or versions, each different
        SETS "sets" "N" Type::NUMBER, DISGUISED | CLASS;
        /// One for each pupil in a class list, from a text file or a spreadsheet
        ROSTER "roster" "FILE" FILE, CARDS | CLASS;
        /// starter (ages 7-9), core (10-13, the default) or extension (14+); commas between several
        LEVEL "level" "LEVEL" LEVELS, CARDS | CLASS | DISPLAY | LEVELLED;
        /// The column of the class list that gives each pupil's level
        LEVEL_COLUMN "level-column" "NAME" Type::TEXT, CARDS | CLASS;
        /// 1 or 3: the number in that column that means the highest level
        TOP_LEVEL "top-level" "N" named!(TopLevel), CARDS | CLASS;
        /// The column of the class list that gives pupils their own size of text, such as 24 or large
        TEXT_SIZE_COLUMN "text-size-column" "NAME" Type::TEXT, CARDS | CLASS;
        /// Only this pupil's papers, as they are in the whole class's; it can be repeated
        ONLY "only" "NAME" Type::of(Kind::Texts), CARDS | PAPERS;
        /// Another number gives other shuffles, questions or phrases (1 by default)
        SEED "seed" "N" Type::NUMBER, DISGUISED | DISPLAY | CLASS | TICKETS | MENU;
    }
    "list" {
        /// roster (the default) or words
        AS "as" "PURPOSE" named!(ListKind), 0;
        /// The column of the list to read: a heading, a number or a letter
        COLUMN "column" "NAME" Type::TEXT, LISTS;
        /// Only the rows with this value in this column, such as Class=7A
        WHERE "where" "COLUMN=VALUE" Type::TEXT, LISTS;
        /// The sheet of a workbook, or the table of a document, to read
        SHEET "sheet" "NAME" Type::TEXT, LISTS;
        /// The encoding of a text file that is not Unicode, such as windows-1250
        ENCODING "encoding" "NAME" Type::TEXT, LISTS;
    }
    "output" {
        /// pdf (the default), html, docx, pptx, svg or png; commas between several
        FORMAT "format" "LIST" FORMATS, PACK;
        /// The resolution of PNG files (300 by default)
        DPI "dpi" "N" Type::NUMBER, PIXELS | PACK;
        /// A file for a cutting machine, with its cut and fold layers shown
        CUT "cut" "" Type::SWITCH, CUTTABLE;
        /// Print JSON
        JSON "json" "" Type::SWITCH, 0;
    }
    "destination" {
        /// The file to write, or - for standard output
        OUTPUT "output" "FILE" Type::of(Kind::NewFile), PART;
        /// The folder to write in (output by default)
        OUT_DIR "out-dir" "DIR" Type::of(Kind::NewFolder), PART | PACK;
        /// Also write these choices as a project: a .toml file, or a .zip with every file that it needs
        SAVE "save" "FILE" Type::of(Kind::NewFile), PART | PACK;
        /// Print only paths, warnings and errors
        QUIET "quiet" "" Type::SWITCH, PART | PACK;
    }
}

/// Each trick's own fields follow the one that names it.
static TABLE: LazyLock<Vec<&Spec>> = LazyLock::new(|| {
    let mut shared = FIELDS.split_inclusive(|spec| spec.field == Field::TRICK);
    let own = REGISTRY.iter().map(|trick| trick.fields);
    shared.next().into_iter().chain(own).chain(shared).flatten().collect()
});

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

    pub(crate) fn spec(self) -> &'static Spec {
        TABLE.iter().find(|spec| spec.field == self).expect("every Field is made by the table")
    }

    pub(crate) fn applies_to(self, target: Target) -> bool {
        let is_asked_for = matches!(target, Target::Question(it) if it.operand == Some(self) || it.takes.contains(&self));
        let mut owners = REGISTRY.iter().filter(|it| it.fields.iter().any(|it| it.field == self));
        (is_asked_for || target.plays(self.spec().roles)) && owners.all(|it| it.makes(target))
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

pub fn parses<T: FromStr<Err = Error>>(text: &str) -> Result<()> {
    text.parse::<T>().map(drop)
}
