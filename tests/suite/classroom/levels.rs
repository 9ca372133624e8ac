//! A class of mixed ability.

use super::sheet::sheets;
use crate::support::*;

const MIXED: &str =
    "Surname,First name,Group\nMartin,Zoë,Support\nLee,Sam,2\nKing,Ada,greater depth\n";

fn class() -> Workspace {
    let ws = Workspace::new();
    ws.write("class.csv", MIXED).write("names.txt", "Zoë Martin\nSam Lee\nAda King\n");
    ws
}

#[test]
fn each_pupil_gets_the_sheet_that_their_level_alone_would_give() {
    let ws = class();
    let asked = |options: &str| questions(&ws.text(&format!("html worksheet {options}")));
    let mixed = asked("--roster class.csv --level-column group");
    for (pupil, level) in ["starter", "core", "extension --max 63"].into_iter().enumerate() {
        assert_eq!(
            mixed[pupil],
            asked(&format!("--roster names.txt --level {level}"))[pupil],
            "{level}"
        );
    }
    let key = questions(&ws.text("html answers --roster class.csv --level-column group"));
    assert_eq!(Vec::from_iter(key.iter().map(Vec::len)), [8, 10, 9]);
}

#[test]
fn several_levels_give_everyone_a_sheet_at_each_on_one_deck() {
    let ws = Workspace::new();
    ws.run("pack classroom --level extension,starter,core --sets 2 --format pdf,html --out-dir p");
    let ranges =
        Vec::from_iter(sheets(&ws.read_text("p/worksheets.html")).iter().map(|sheet| sheet.max));
    assert_eq!(ranges, [15, 15, 63, 63, 63, 63]);
    assert_eq!(read_pdf(&ws.read("p/display.pdf")).len(), 6);
    assert_eq!(read_pdf(&ws.read("p/handout-starter.pdf")).len(), 1);

    let (pages, lesson) =
        (read_pdf(&ws.read("p/worksheets.pdf")), html_text(&ws.read_text("p/lesson.html")));
    for (level, code) in [("Starter", "1R"), ("Core", "1K"), ("Extension", "1M")] {
        let run = numbers_in(lesson.split(&format!("{level} is on pages")).nth(1).unwrap());
        let coded = (1..).zip(&pages).filter(|(_, page)| page.text().contains(code));
        assert_eq!(Vec::from_iter(coded.map(|it| it.0)), Vec::from_iter(run[0]..=run[1]));
        assert!(lesson.contains(&format!("{level} ({code})")));
    }
}

#[test]
fn nothing_that_a_pupil_is_handed_names_a_level() {
    let ws = class();
    ws.run("pack classroom --roster class.csv --level-column group --format pdf,html --out-dir p");
    for name in ["worksheets", "exit-ticket", "handout-starter", "take-home"] {
        let on_paper = read_pdf(&ws.read(&format!("p/{name}.pdf")));
        let text = on_paper.iter().map(Page::text).collect::<String>()
            + &html_text(&ws.read_text(&format!("p/{name}.html")));
        let named =
            ["starter", "core", "extension"].map(|level| text.to_lowercase().contains(level));
        assert_eq!(named, [false; 3], "{name}");
    }
}

#[test]
fn a_class_all_at_one_level_gets_that_levels_deck() {
    let ws = Workspace::new();
    ws.write("young.csv", "Name;Level\r\nAda King;1\r\nAlan Turing;starter\r\n");
    assert!(ws.run("pdf cards --roster young.csv --level-column B").stdout.contains("binary-1-15"));
}

#[test]
fn levels_are_not_taken_for_names_in_a_list_with_no_headings() {
    let ws = Workspace::new();
    ws.write("bare.csv", "Ada King,Core\nAlan Turing,Starter\n")
        .write("odd.csv", "Kiddo,Tier\nAda King,2\nAlan Turing,1\n");
    for options in ["bare.csv --level-column 2", "odd.csv --level-column tier"] {
        let said = ws.run(&format!("pdf answers --roster {options}")).stderr;
        assert!(
            said.contains("'Ada King' to 'Alan Turing'") && said.contains("1 starter, 1 core"),
            "{said}"
        );
    }
}

#[test]
fn a_level_that_is_missing_or_unknown_gets_a_message() {
    let ws = class();
    ws.write("odd.csv", MIXED.replace("2", "purple")).write("gap.csv", MIXED.replace("2", ""));
    ws.refuses(
        "pdf worksheet --roster odd.csv --level-column group",
        1,
        "line 3: 'purple' is not a level",
    );
    ws.refuses("pdf worksheet --roster class.csv --level-column grop", 1, "--level-column C");
    ws.refuses("pdf worksheet --level-column group", 2, "without a class list");
    ws.refuses("pdf worksheet --level core,hard", 2, "hard");
    let said = ws.run("pdf worksheet --roster gap.csv --level-column group --level starter").stderr;
    assert!(
        said.contains("line 3: no level is given") && said.contains("2 starter, 0 core"),
        "{said}"
    );
}

#[test]
fn a_pupil_with_no_level_is_not_taken_for_a_title() {
    let ws = Workspace::new();
    for class in
        ["Name,Tier\nAda King,\nAlan Turing,1\nBo Li,2\n", "Kiddo,Tier\nAda,\nAlan,1\nBo,2\n"]
    {
        let said =
            ws.write("class.csv", class).run("pdf answers --roster class.csv --level-column Tier");
        assert!(said.stderr.contains("read 3 names") && !said.stderr.contains("title"), "{class}");
    }
}

#[test]
fn numbers_are_levels_only_if_it_is_clear_which_way_they_run() {
    let ws = Workspace::new();
    let line = "pdf answers --roster class.csv --level-column B";
    let class = |heading: &str, cell: &str| {
        ws.write("class.csv", format!("Name,{heading}\nAda,{cell}1\nAlan,{cell}1\nBo,{cell}3\n"))
    };
    let (rising, falling) = ("2 starter, 0 core and 1 ext", "1 starter, 0 core and 2 ext");
    for (heading, cell) in [("Set", ""), ("Maths group", ""), ("Gruppe", ""), ("Maths", "Set ")] {
        class(heading, cell).refuses(line, 1, "top set, use --top-level 1");
        assert!(ws.run(&format!("{line} --top-level 1")).stderr.contains(falling));
        assert!(ws.run(&format!("{line} --top-level 3")).stderr.contains(rising));
    }
    for (heading, cell) in [("Maths level", ""), ("Niveau", ""), ("Poziom", ""), ("Maths", "L")] {
        assert!(class(heading, cell).run(line).stderr.contains(rising), "{heading}");
    }
}

#[test]
fn one_pupils_papers_are_those_of_the_whole_class_and_lie_beside_them() {
    for (trick, sharing) in [("guess", 1), ("match", 2)] {
        let ws = class();
        let line = format!(
            "pack classroom --trick {trick} --roster class.csv --level-column group --format pdf,html --out-dir p"
        );
        let before = ws.run(&line).stdout.lines().count();
        let said = ws.run(&format!("{line} --only 'ada king' --text-size 24pt"));
        assert!(!said.stderr.contains("warning"), "{}", said.stderr);
        assert_eq!(ws.list("p").len(), before + 6);
        for part in ["worksheets", "answers"] {
            let [all, hers] =
                ["", "-only-ada-king"].map(|end| ws.read_text(&format!("p/{part}{end}.html")));
            assert_eq!(questions(&hers), questions(&all)[2..], "{trick} {part}");
            assert!(!html_text(&hers).contains("Sam Lee"));
        }
        let cards = read_pdf(&ws.read("p/cards-only-ada-king.pdf"))[0].text();
        let sets = ["Set A", "Set B", "Set C"].map(|set| cards.contains(set));
        assert_eq!(sets, [0, 1, 2].map(|set| set == 2 / sharing), "{trick}");
    }
}

#[test]
fn namesakes_can_be_told_apart_and_a_stranger_is_refused() {
    let ws = class();
    ws.write("twins.txt", "Sam\nAda\nSam\n");
    let asked =
        |only: &str| questions(&ws.text(&format!("html worksheet --roster twins.txt {only}")));
    let all = asked("");
    assert_eq!(asked("--only 'Sam (2)' --only Ada"), all[1..]);
    assert_eq!(asked("--only Sam"), all[..1]);
    ws.refuses("pdf worksheet --roster names.txt --only 'Ada Kign'", 2, "Ada King");
    ws.refuses("pdf worksheet --only Ada", 2, "without a class list");
}
