//! Bad input gets its cause and a way out.

use crate::support::Workspace;

#[test]
fn wrong_usage_exits_with_2() {
    let ws = Workspace::new();
    for (line, cause) in [
        ("pdf --scheme fibonaci", "did you mean 'fibonacci'?"),
        ("pdf --scheme base17", "base16"),
        ("pdf --scheme base8 --colour", "bases 3 to 7"),
        ("pdf --colour", "--scheme base4"),
        ("pdf handut", "did you mean 'handout'?"),
        ("pdf --paper leter", "did you mean 'letter'?"),
        ("pdf --max 0", "--max cannot be 0"),
        ("pdf --max -3", "not a whole number"),
        ("pdf --max 100001", "100,000"),
        ("pdf --max 99999999999999999999999", "absurdly large"),
        ("pdf --scheme prime --max 1", "1 is on no prime card"),
        ("pdf --scheme window --max 64", "63"),
        ("pdf --keys 1,2,5", "cannot make 4"),
        ("pdf --keys 1,2,4 --max 8", "cannot make 8"),
        ("pdf --keys 1,2,2", "twice"),
        ("pdf --margin 5", "has no unit"),
        ("pdf --gap -1mm", "cannot be -1 mm"),
        ("pdf --card-size 0x88mm", "too small"),
        ("pdf --copies 0", "--copies"),
        ("pdf --sets 100000", "limit is"),
        ("pdf --title ' '", "empty"),
        ("pdf --key hidden --back pattern", "--back marked"),
        ("pdf --scheme window --order shuffled", "cannot be shuffled"),
        ("pdf --sets 2 --order sorted", "all be the same"),
        ("png --shop mpc --card-size tarot", "no template for a tarot card"),
        ("pdf --shop mpc", "cardgen png cards"),
        ("png --dpi 0", "no pixels"),
        ("png --layout single -o one.png", "6 files"),
        ("pdf -o cards.png", "no name for a pdf file"),
        ("explain 64", "1 to 63"),
        ("compare", "--max or --cards"),
        ("compare --max 1000000000000000001", "1,000,000,000,000,000,000"),
        ("list sheets", "schemes"),
        ("pack classroom --sets 3001", "3,000"),
    ] {
        ws.refuses(line, 2, cause);
    }
}

#[test]
fn an_option_that_cannot_apply_is_never_ignored() {
    let ws = Workspace::new();
    for (line, cause) in [
        ("pdf --dpi 150", "it is for png"),
        ("pdf chart --scheme prime", "--scheme does not apply to 'cardgen pdf chart'"),
        ("html --bleed 3mm", "--bleed does not apply"),
        ("show --paper a4", "--paper does not apply"),
        ("pack match --max 9", "--max does not apply"),
        ("pdf --layout single --gap 2mm", "--gap does not go with --layout single"),
        ("pdf --stock avery-5371 --paper a4", "--paper does not go with --stock"),
        ("pdf --theme fruit --max 7", "--max does not go with --theme"),
        ("pdf --keys 1,2 --scheme prime", "--scheme does not go with --keys"),
        ("pdf --back-offset 1mm,1mm", "without backs"),
        ("pdf --seed 4", "without shuffling"),
        ("pdf --column Name", "without a list"),
        ("pdf -o a.pdf --out-dir b", "--out-dir does not go with --output"),
    ] {
        ws.refuses(line, 2, cause);
    }
}

#[test]
fn what_cannot_be_done_exits_with_1() {
    let ws = Workspace::new();
    for (line, cause) in [
        ("pdf --max 10000 --card-size poker", "5,000 numbers do not fit a poker card"),
        ("pdf --max 400 --card-size poker", "use --card-size tarot"),
        ("pdf --max 100000", "50,000 numbers do not fit"),
        ("pdf --max 100000 --paper a3", "far larger paper"),
        ("pdf --max 4500", "--paper a3"),
        ("pdf --card-size 300x400mm", "does not fit A4 paper"),
        ("pdf --margin 200mm", "--margin"),
        ("svg --title \u{378}", "(U+0378)"),
        ("html --title \u{378}", "(U+0378)"),
        ("png --dpi 5000", "too large to hold"),
        ("pdf handout --paper 50x50mm", "too small"),
    ] {
        ws.refuses(line, 1, cause);
    }
}
