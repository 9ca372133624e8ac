//! Every option of the command, with its help.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flag {
    pub name: &'static str,
    /// What its value is called; empty for a switch.
    pub value: &'static str,
    pub heading: &'static str,
    pub help: &'static str,
}

macro_rules! flags {
    ($($heading:literal { $($constant:ident $name:literal $value:literal $help:literal)* })*) => {
        $($(pub const $constant: Flag = Flag { name: $name, value: $value, heading: $heading, help: $help };)*)*
        pub const ALL: &[Flag] = &[$($($constant,)*)*];
    };
}

flags! {
    "Deck" {
        SCHEME "scheme" "NAME" "binary (the default), base3 to base16, fibonacci, prime, hamming or window"
        COLOUR "colour" "" "Colours and shapes stand for digits (base3 to base7)"
        MAX "max" "N" "The largest secret number"
        CARDS "cards" "N" "The number of cards"
        KEYS "keys" "LIST" "Your own keys, such as 1,2,4,8,15,28,56"
        WORDS "words" "FILE" "Words in place of numbers, from a text, CSV, TSV or XLSX file"
        COLUMN "column" "NAME" "The column of the list to read: a heading, a number or a letter"
        PICTURES "pictures" "DIR" "Pictures in place of numbers, from a folder of PNG, JPEG and WebP files"
        THEME "theme" "NAME" "birthday, months, alphabet, zodiac, animals or fruit"
    }
    "Matching trick" {
        PAIRS "pairs" "P" "The number of pairs, from 2 to 26"
        PHRASE "phrase" "TEXT" "The phrase to spell; put / between steps of several words"
        COUNT "count" "K" "How many phrases [default: 10]"
        WITH "with" "WORD" "A name or an occasion to work in"
    }
    "Card" {
        CARD_SIZE "card-size" "SIZE" "A name such as poker, a size such as 63x88mm, or auto (the default: poker for cards with backs)"
        ORDER "order" "ORDER" "sorted (the default) or shuffled"
        KEY "key" "PLACE" "top-left (the default), top-right, bottom-left, bottom-right or hidden"
        BACK "back" "BACK" "none, pattern, marked, or a picture file [default: marked for a magician, pattern where backs are needed]"
        INK "ink" "INK" "colour (the default) or black"
        TITLE "title" "TEXT" "A heading of your own"
        FONT "font" "FILE" "A TrueType or OpenType font for the cards, and for letters that ours lack"
    }
    "Sheet" {
        PAPER "paper" "PAPER" "a4 (the default), letter, legal, a3, a5, tabloid, or a size such as 200x300mm [env: CARDGEN_PAPER]"
        LAYOUT "layout" "LAYOUT" "sheet (the default), single (one card to a page) or fold (each face beside its back)"
        MARGIN "margin" "LENGTH" "The edge of the paper kept free of ink [default: 6mm]"
        GAP "gap" "LENGTH" "The space between cards [default: 0mm]"
        BLEED "bleed" "LENGTH" "How far artwork runs past each card's edge"
        MARKS "marks" "MARKS" "crop (the default), lines or none"
        DUPLEX "duplex" "EDGE" "Print on both sides, flipping on the long-edge or the short-edge"
        BACK_OFFSET "back-offset" "X,Y" "Move the backs right and down, such as 1mm,-0.5mm [env: CARDGEN_BACK_OFFSET]"
        STOCK "stock" "NAME" "Perforated sheets: avery-5371, avery-5388 or avery-c32011"
        SHOP "shop" "NAME" "Files for a card printer: mpc, tgc or drivethru"
    }
    "How many" {
        COPIES "copies" "N" "So many copies, all alike"
        SETS "sets" "N" "So many sets or versions, each different"
        ROSTER "roster" "FILE" "One for each pupil in a class list (text, CSV, TSV or XLSX)"
        LEVEL "level" "LEVEL" "starter (ages 7-9), core (10-13, the default) or extension (14+)"
        SEED "seed" "N" "Another number gives other shuffles, questions or phrases [default: 1]"
    }
    "Output" {
        FORMAT "format" "LIST" "pdf (the default), html, svg or png; commas between several"
        OUTPUT "output" "FILE" "The file to write, or - for standard output"
        OUT_DIR "out-dir" "DIR" "The folder to write in [default: output]"
        DPI "dpi" "N" "The resolution of PNG files [default: 300]"
        CUT "cut" "" "A file for a cutting machine, with its cut and fold layers shown"
        JSON "json" "" "Print JSON"
        QUIET "quiet" "" "Print only paths, warnings and errors"
    }
}

impl std::fmt::Display for Flag {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "--{}", self.name)
    }
}
