//! Project files: saved, typed by hand, and kept from earlier releases.

use std::collections::BTreeMap;

use crate::support::*;

/// Each sample that a release could have stored: its name, its text, and the command that it must still equal.
pub const STORED: [(&str, &str, &str); 4] = [
    (
        "1-lesson.toml",
        include_str!("../data/projects/1-lesson.toml"),
        "pack classroom --scheme base4 --colour --roster lists/class.csv --column Name --level starter --seed 18446744073709551615 --lang en-US --duplex long-edge",
    ),
    (
        "1-props.toml",
        include_str!("../data/projects/1-props.toml"),
        "pack magician --keys 1,2,4,8,15 --max 30 --card-size 63x88mm --order shuffled --key hidden --back marked --ink black --title 'Zoë \"the Great\"' --font own.ttf --paper letter --margin 1/4in --gap 2mm --bleed 1mm --marks lines --back-offset 1mm,-0.5mm --copies 2 --format pdf,svg",
    ),
    (
        "1-match.toml",
        include_str!("../data/projects/1-match.toml"),
        "pack match --pairs 3 --phrase 'we / all' --layout fold",
    ),
    (
        "1-typed.toml",
        include_str!("../data/projects/1-typed.toml"),
        "svg --words lists/words.txt --card-size tarot --back-offset 1mm,2mm --back pattern --cut",
    ),
];

pub fn with_inputs() -> Workspace {
    let ws = Workspace::new();
    ws.write("lists/class.csv", "Name,Form\nAda,7\nAlan,7\n")
        .write("lists/words.txt", "owl\nfox\nhen\n");
    ws.write("own.ttf", include_bytes!("../../fonts/SourceSans3-It.ttf"));
    ws
}

/// What a command makes, by name, when it is run in `folder` with these variables.
pub fn made(
    ws: &Workspace,
    folder: &str,
    line: &str,
    variables: &[(&str, &str)],
) -> BTreeMap<String, Vec<u8>> {
    std::fs::create_dir_all(ws.path(folder)).unwrap();
    let ended = ws
        .command(line)
        .current_dir(ws.path(folder))
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    assert!(ended.status.success(), "{line}\n{}", String::from_utf8_lossy(&ended.stderr));
    let paths = String::from_utf8(ended.stdout).unwrap();
    let file = |path: &str| {
        (
            path.rsplit(['/', '\\']).next().unwrap().into(),
            std::fs::read(ws.path(folder).join(path)).unwrap(),
        )
    };
    paths
        .lines()
        .filter(|path| !path.ends_with(".toml") && !path.ends_with(".zip"))
        .map(file)
        .collect()
}

#[test]
fn every_stored_sample_means_the_command_that_it_did() {
    let ws = with_inputs();
    for (_, text, line) in STORED {
        ws.write("project.toml", text);
        assert!(
            made(&ws, "elsewhere", "run ../project.toml", &[]) == made(&ws, ".", line, &[]),
            "{line}"
        );
    }
}

#[test]
fn a_saved_project_gives_the_same_bytes_from_any_folder_and_any_environment() {
    let ws = with_inputs();
    ws.write("pictures/back.png", ws.file("png --dpi 20"));
    let (then, now) = (
        [("CARDGEN_PAPER", "a3"), ("CARDGEN_BACK_OFFSET", "1mm,2mm")],
        [("CARDGEN_PAPER", "a5"), ("CARDGEN_LANG", "en-US")],
    );
    for line in [
        STORED[0].2,
        "pdf --theme fruit --layout single",
        "pdf --pictures pictures --back pictures/back.png",
        "pdf --layout single --max 7",
    ] {
        ws.write("year/term/.keep", "");
        let first = made(&ws, ".", &format!("{line} --save year/term/saved.toml"), &then);
        assert!(made(&ws, "year", "run term/saved.toml", &now) == first, "{line}");
        assert!(!ws.read_text("year/term/saved.toml").contains(ws.path("").to_str().unwrap()));
    }
}

#[test]
fn it_is_saved_as_a_person_would_write_it() {
    let ws = with_inputs();
    ws.run("PACK Classroom --color --scheme base4 --roster lists/class.csv --seed 2 --quiet --save lists/lesson.toml");
    let wanted = "version = 1\nmake = \"pack classroom\"\nscheme = \"base4\"\ncolour = true\nroster = \"class.csv\"\nseed = 2\n";
    assert_eq!(ws.read_text("lists/lesson.toml"), wanted);
}

#[test]
fn options_override_it() {
    let ws = with_inputs();
    ws.write(
        "p.toml",
        "make = 'pdf'\nscheme = 'base4'\ncolour = true\nmax = 15\nout-dir = 'mine'\n",
    );
    for (options, same_as) in [
        ("--max 20", "--scheme base4 --colour --max 20"),
        ("--colour=false", "--scheme base4 --max 15"),
        ("--scheme prime", "--scheme prime --max 15"),
        ("--theme fruit -o fruit.pdf", "--scheme base4 --colour --theme fruit"),
    ] {
        assert!(
            ws.file(&format!("run p.toml {options}")) == ws.file(&format!("pdf {same_as}")),
            "{options}"
        );
    }
    assert!(ws.run("run p.toml --max 9 --save p.toml").stdout.starts_with("mine"));
    assert!(ws.read_text("p.toml").contains("max = 9\n"));
    ws.refuses("run p.toml -o p.toml", 2, "some other kind of file");
}

#[test]
fn notepad_may_save_it_in_any_of_its_encodings() {
    let ws = Workspace::new();
    let text = "make = \"pdf\"\r\ntitle = \"Café magique\"\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let ansi = text.chars().map(|c| c as u8).collect();
    let wanted = ws.file("pdf --title 'Café magique'");
    for bytes in [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        ansi,
    ] {
        assert!(ws.write("p.toml.txt", bytes).file("run p.toml.txt") == wanted);
    }
}

#[test]
fn a_fault_gets_its_line_and_a_way_out() {
    let ws = Workspace::new();
    for (lines, cause) in [
        (
            "schem = 'base4'",
            "p.toml: line 2: 'schem' is not a known key\n  hint: did you mean 'scheme'?",
        ),
        (
            "\n\npaper = 'leter'",
            "line 4: 'paper': 'leter' is not one of the choices\n  hint: did you mean 'letter'?",
        ),
        ("version = 2\nlook = { new = 1 }\nand new syntax", "saved by a newer cardgen"),
        ("version = 'one'", "no version 'one'"),
        ("scheme = base4", "text in quotes"),
        ("title = “Mine”", "straight quotes"),
        ("words = \"C:\\Users\\me\\words.txt\"", "with / in place of \\"),
        ("words = \"lists\\new.txt\"", "with / in place of \\"),
        ("colour = 'maybe'", "neither true nor false"),
        ("max = 1.5", "not a whole number"),
        ("max = [1, 2]", "takes one value"),
        ("[card]\nsize = 1", "'card' is not a known key"),
        ("card-size = 'a6'\ncard_size = 'a7'", "line 3: 'card_size' is given twice"),
        ("save = 'other.toml'", "only for the command line"),
        ("dpi = 4", "'dpi' does not apply"),
        ("scheme = 'prime'\npairs = 4", "'pairs' does not go with 'scheme'"),
    ] {
        ws.write("p.toml", format!("make = 'pdf'\n{lines}\n")).refuses("run p.toml", 2, cause);
    }
    ws.write("p.toml", "").refuses("run p.toml", 2, "does not say what to make");
    ws.write("p.toml", "#".repeat(1_000_001)).refuses("run p.toml", 1, "over 1 MB");
    ws.refuses("run missing.toml", 1, "no such file");
}

#[test]
fn a_path_that_is_also_a_keyword_stays_a_path() {
    let ws = Workspace::new();
    let picture = ws.file("png --dpi 20");
    ws.write("marked", picture).write("readable", include_bytes!("../../fonts/SourceSans3-It.ttf"));
    for (line, project) in [
        ("pdf --back ./marked", "p.toml"),
        ("pdf --back ./marked", "p.zip"),
        ("pdf handout --text-font ./readable", "p.toml"),
    ] {
        let saved = made(&ws, ".", &format!("{line} --save {project}"), &[]);
        assert!(saved == made(&ws, ".", &format!("run {project}"), &[]), "{line}");
    }
}
