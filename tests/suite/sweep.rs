//! Every combination either works or is refused with a hint. None panics.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::support::*;

fn parts() -> Vec<String> {
    Workspace::new().run("list parts").stdout.lines().map(String::from).collect()
}

/// Returns whether it worked.
fn works_or_is_refused(ws: &Workspace, line: &str) -> bool {
    let outcome = ws.attempt(line);
    match outcome.code {
        Some(0) => assert!(
            outcome.stdout.lines().all(|path| !ws.read(path).is_empty())
                && !outcome.stdout.is_empty()
        ),
        Some(1 | 2) => assert!(
            outcome.stderr.contains("hint: ") && !outcome.stderr.contains("bug"),
            "cardgen {line}\n{}",
            outcome.stderr
        ),
        _ => panic!("cardgen {line}\n{}", outcome.stderr),
    }
    outcome.code == Some(0)
}

/// `pick` says which of the combinations to try, by their number.
fn sweep(pick: impl Fn(usize) -> bool) {
    let ws = Workspace::new();
    let packs =
        ["classroom --sets 2", "magician"].map(|pack| format!("pack {pack} --format pdf,html,svg"));
    let printed = parts().into_iter().flat_map(|part| {
        ["pdf", "svg", "png --dpi 20", "html"].map(|format| format!("{format} {part}"))
    });
    let commands: Vec<String> = printed.chain(packs).collect();
    let schemes = every_scheme();
    let lines = schemes
        .iter()
        .flat_map(|scheme| commands.iter().map(move |command| format!("{command} {scheme}")));
    for (_, line) in lines.enumerate().filter(|(number, _)| pick(*number)) {
        let needs_no_deck = [&["chart", "calibration"][..], &OF_OTHER_TRICKS]
            .into_iter()
            .flatten()
            .any(|part| line.split(' ').any(|word| word == *part));
        // A menu needs a list, and a giveaway a small deck without windows.
        let (line, works) = match line.split(' ').find(|word| ["menu", "giveaway"].contains(word)) {
            Some("menu") => (line + " --theme fruit", true),
            Some(_) => (line.clone() + " --max 15", !line.contains("window")),
            None => (line, !needs_no_deck),
        };
        assert_eq!(works_or_is_refused(&ws, &line), works, "{line}");
    }
    for scheme in &schemes {
        assert!(
            ["show", "explain 2"]
                .iter()
                .all(|command| !ws.run(&format!("{command} {scheme}")).stdout.is_empty())
        );
    }
}

#[test]
fn a_sample_of_parts_schemes_and_formats_work() {
    sweep(|number| number % 53 == 0);
}

#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn every_part_and_every_scheme_works_in_several_formats() {
    // `SWEEP_ALL=1` tries every combination, which takes a quarter of an hour.
    let is_full = std::env::var_os("SWEEP_ALL").is_some();
    sweep(|number| is_full || number % 11 == 0);
}

pub const LIST: &str = "owl\na very long entry that goes on and on\n<b>\n";

pub const OPTIONS: &[&str] = &[
    "--max 1",
    "--max 2",
    "--max 3",
    "--max 64",
    "--max 300",
    "--theme birthday",
    "--theme fruit",
    "--words list.txt",
    "--card-size 10x10mm",
    "--card-size 12x250mm",
    "--card-size poker",
    "--card-size a6",
    "--paper 10x10mm",
    "--paper 100x100mm",
    "--paper 101x3000mm",
    "--paper a5",
    "--paper 400x120mm",
    "--layout single",
    "--layout fold",
    "--margin 0mm",
    "--margin 99mm",
    "--gap 200in",
    "--bleed 30mm",
    "--marks none",
    "--back marked",
    "--key hidden",
    "--key bottom-right",
    "--order shuffled",
    "--duplex short-edge",
    "--stock avery-5388",
    "--shop drivethru",
    "--sets 2",
    "--copies 2",
    "--level starter",
    "--level extension",
    "--level starter,extension",
    "--text-size 36pt",
    "--text-font readable",
    "--roster list.txt",
    "--ink black",
    "--look midnight",
    "--look party",
    "--look victorian",
    "--theme playing-cards",
    "--trick match",
    "--byline 'Ada Vance, mind reader to the crowned heads of Europe | ada@example.com'",
    "--link example.com/a/long/way/down/in/the/site/where/the/magic/is",
    "--title 'A title & a half, 🎩 and all'",
];

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn with_awkward_options_the_command_agrees_with_the_library(
        command in prop::sample::select(&["pdf", "pdf", "svg", "pdf handout", "pdf chart", "pdf worksheet", "pdf answers", "pdf slides", "pdf take-home", "pdf poster", "pdf exit-ticket", "pdf marking-grid", "docx worksheet", "pdf display", "pdf crib", "pdf script", "pdf envelope", "pdf calibration", "pdf menu", "pdf giveaway", "pack magician", "pack match", "pack classroom"][..]),
        scheme in prop::sample::select(&FAMILIES[..]),
        options in prop::collection::vec(prop::sample::select(OPTIONS), 1..5),
    ) {
        let ws = Workspace::new();
        ws.write("list.txt", LIST);
        // Only options that the command's help lists, each once, so that most runs get past parsing.
        let help = ws.run(&format!("{command} --help")).stdout;
        let mut line = command.to_owned();
        for option in std::iter::once(scheme).chain(options) {
            let name = format!("{} <", option.split(' ').next().unwrap());
            if help.contains(&name) && !line.contains(name.trim_end_matches('<')) {
                line += &format!(" {option}");
            }
        }
        let files = BTreeMap::from([("list.txt".into(), LIST.into())]);
        let planned = cardgen::plan(&request_of(&line), &files);
        prop_assert_eq!(works_or_is_refused(&ws, &line), planned.is_ok(), "{}", line);
    }
}
