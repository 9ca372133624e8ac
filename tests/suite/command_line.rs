//! The commands that talk to the terminal.

use serde_json::json;

use crate::support::*;

#[test]
fn explain_shows_the_published_workings() {
    let ws = Workspace::new();
    for (line, working) in [
        ("51", "1 + 2 + 16 + 32 = 51"),
        ("27", "written 11011."),
        ("23 --scheme base3", "2 + 3 + 18 = 23"),
        ("11 --scheme fibonacci", "3 + 8 = 11"),
        ("84 --scheme prime", "3 × 4 × 7 = 84"),
        ("1 --scheme prime", "on no card at all"),
        ("39 --scheme base4 --colour", "2 × 16 = 32"),
        ("OWL --theme animals", "owl is number 8"),
    ] {
        let said = ws.run(&format!("explain {line}")).stdout;
        assert!(said.contains(working), "{said}");
    }
}

#[test]
fn default_ranges_are_those_of_the_known_sets() {
    let ws = Workspace::new();
    let ranges = [
        ("binary", 63),
        ("base2", 63),
        ("base3", 26),
        ("base4", 63),
        ("base10", 99),
        ("base11", 120),
        ("base16", 255),
        ("base3 --colour", 80),
        ("base5 --colour", 124),
        ("base7 --colour", 48),
        ("hamming", 15),
    ];
    for (scheme, max) in ranges {
        assert_eq!(ws.json(&format!("show --scheme {scheme}"))["max"], max, "{scheme}");
    }
    assert_eq!(
        ws.json("show --scheme base4 --colour --max 64")["cards"][3],
        json!({ "groups": [{ "key": 64, "members": [64] }] })
    );
    assert!(ws.run("show --scheme base3 --max 8").stdout.contains("Key 3\n  3 4 5\n"));
}

#[test]
fn compare_gives_the_formula_and_the_real_figure() {
    let ws = Workspace::new();
    let row = |line: &str, scheme: &str, real: &str| {
        let table = ws.json(&format!("compare {line}"));
        let row = table["schemes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["scheme"] == scheme)
            .unwrap();
        json!([row[real], row["formula"]])
    };
    assert_eq!(row("--max 16", "base3", "cards"), json!([5, 6]));
    assert_eq!(row("--max 16", "base4", "cards"), json!([7, 9]));
    assert_eq!(row("--cards 5", "base3", "max"), json!([17, 8]));
    assert_eq!(row("--cards 10", "base4", "max"), json!([127, 63]));
    assert_eq!(row("--max 100", "prime", "cards"), json!([35, null]));
    assert_eq!(row("--max 1000000000000000000", "prime", "cards"), json!([null, null]));
    assert!(ws.run("compare --max 1000000000000000000").stdout.contains("finding every prime"));
    assert!(ws.run("compare --cards 127 --json").stdout.contains(&i128::MAX.to_string()));
}

#[test]
fn play_reads_a_mind_or_says_that_it_cannot() {
    let ws = Workspace::new();
    for (options, replies, code, said) in [
        ("", "y\nwhat?\nN\nyes\r\ny\nno\ny\n", 0, "You are thinking of 45."),
        ("--scheme base4 --colour", "black\ncircle\n2\n", 0, "You are thinking of 39."),
        (
            "--scheme hamming",
            "y\ny\nn\nn\nn\nn\nn\n",
            0,
            "You lied about card 3.\nYou are thinking of 1.",
        ),
        ("--theme birthday", "y\nn\nn\ny\ny\nn\nn\ny\ny\n", 0, "You are thinking of 25 December."),
        ("--scheme base3 --max 8", "y\ny\nn\nn\n", 1, "fit no number"),
        ("--max 5", "y\ny\ny\n", 1, "fit no number"),
        ("", "y\n", 1, "ran out"),
    ] {
        let played = ws.attempt_with_input(&format!("play {options}"), replies);
        assert_eq!(played.code, Some(code), "{options}");
        assert!((played.stdout + &played.stderr).contains(said), "{options}");
    }
}

#[test]
fn help_shows_only_what_applies_and_ends_with_examples() {
    let ws = Workspace::new();
    for (line, shown, hidden) in [
        ("pdf", "--card-size", "--dpi"),
        ("png", "--dpi", "--format"),
        ("pdf --scheme prime worksheet", "--roster", "--bleed"),
        ("html", "--scheme", "--card-size"),
        ("pack match", "--phrase", "--scheme"),
        ("compare", "--cards", "--paper"),
    ] {
        let help = ws.run(&format!("{line} --help")).stdout;
        let (options, examples) = help.split_once("Examples:").unwrap();
        assert!(
            options.contains(shown) && !options.contains(hidden) && examples.contains("  cardgen "),
            "{help}"
        );
    }
}

#[test]
fn completions_and_the_manual_page_know_the_options() {
    let ws = Workspace::new();
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        assert!(ws.run(&format!("completions {shell}")).stdout.contains("card-size"));
    }
    assert!(ws.run("completions bash").stdout.contains("fibonacci"));
    let page = ws.run("man").stdout;
    assert!(page.contains(".TH cardgen 1") && page.contains(r"\-\-back\-offset"));
}

#[test]
fn a_standing_paper_is_used_where_it_applies() {
    let ws = Workspace::new();
    let with =
        |paper: &str, line: &str| ws.command(line).env("CARDGEN_PAPER", paper).output().unwrap();
    let short_side = |line: &str| read_pdf(&with("letter", line).stdout)[0].size.min_side();
    assert_eq!(
        [
            short_side("pdf -o -"),
            short_side("pdf --paper a3 -o -").round(),
            short_side("pdf --layout single -o -")
        ],
        [612.0, 842.0, 180.0]
    );
    assert!(
        String::from_utf8_lossy(&with("foolscap", "pdf").stderr)
            .contains("CARDGEN_PAPER: 'foolscap' is not")
    );
    assert!(with("foolscap", "show").status.success());
}

#[test]
fn quiet_leaves_only_the_paths() {
    let made = Workspace::new().run("svg --layout single --max 3 --quiet --out-dir art");
    assert_eq!(
        made.stdout.replace('\\', "/"),
        "art/binary-1-3-cards-01.svg\nart/binary-1-3-cards-02.svg\n"
    );
    assert_eq!(made.stderr, "");
}

#[test]
fn the_paper_is_that_of_the_region() {
    let ws = Workspace::new();
    for (tags, paper) in [
        ("es-MX en-CA fr_ca en-US es-Latn-CO en-PH es_US.UTF-8", "Letter"),
        ("es es-AR fr en en-AU pt-BR de-CH", "A4"),
    ] {
        for tag in tags.split(' ') {
            assert!(ws.run(&format!("pdf --max 3 --lang {tag}")).stderr.contains(paper), "{tag}");
        }
    }
}

#[test]
fn numbers_are_read_as_each_language_writes_them() {
    let ws = Workspace::new();
    let made = |options: &str| ws.file(&format!("pdf --back pattern --order shuffled {options}"));
    let usual = made("--seed 1000 --card-size 2.5x3.5in --gap 0.5mm --back-offset 1.5mm,-0.5mm");
    for (seed, offset) in
        [("1 000", "1,5mm,-0,5mm"), ("1.000", "1,5; -0,5mm"), ("1\u{202f}000", "1,5, -0,5 mm")]
    {
        let options =
            format!("--seed '{seed}' --card-size 2,5x3,5in --gap 0,5mm --back-offset '{offset}'");
        assert!(made(&options) == usual, "{options}");
    }
    ws.refuses("pdf --max 1,5", 2, "not a whole number");
}

#[test]
fn the_command_holds_the_notice_of_every_font_and_of_its_libraries() {
    let words = |text: &str| String::from_iter(text.split_whitespace());
    let notices = Workspace::new().run("licences").stdout;
    let fonts = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts")).unwrap();
    let is_a_notice =
        |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "txt" || it == "md");
    let files = Vec::from_iter(fonts.map(|entry| entry.unwrap().path()).filter(is_a_notice));
    assert!(files.len() >= 9);
    let all = words(&notices);
    for file in files {
        assert!(all.contains(&words(&std::fs::read_to_string(&file).unwrap())), "{file:?}");
    }
    for library in ["printpdf", "clap", "resvg", "windows-sys"] {
        assert!(notices.contains(&format!("\n{library} ")), "{library}");
    }
}
