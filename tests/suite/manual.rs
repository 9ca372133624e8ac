//! The manual's commands run, and the samples and pictures are what the program makes today.
//!
//! After a change to the output, `UPDATE_SAMPLES=1 cargo test manual` writes them again.

use std::path::Path;

use crate::support::*;

const SAMPLES: &[(&str, &str)] = &[
    ("output/samples/base4-colour-1-63-cards.pdf", "pdf --scheme base4 --colour"),
    ("output/samples/base4-colour-1-63-handout.pdf", "pdf handout --scheme base4 --colour"),
    ("output/samples/binary-1-63-cards.pdf", "pdf"),
    ("output/samples/binary-1-63-cards-letter.pdf", "pdf --paper letter"),
    ("output/samples/binary-1-63-handout.html", "html"),
    ("output/samples/binary-animals-cards.pdf", "pdf --theme animals"),
    ("output/samples/binary-animals-crib.pdf", "pdf crib --theme animals --back none"),
    (
        "docs/images/victorian.png",
        "png --look victorian --layout fold --back marked --max 63 --card-size poker --paper 145x112mm --marks none --dpi 80",
    ),
    (
        "docs/images/midnight.png",
        "png --look midnight --layout fold --back marked --theme playing-cards --card-size poker --paper 145x112mm --marks none --dpi 80",
    ),
    (
        "docs/images/party.png",
        "png --look party --layout fold --back marked --theme animals --card-size poker --paper 145x112mm --marks none --dpi 80",
    ),
    ("docs/images/handout.png", "png handout --scheme fibonacci --lang de --dpi 50"),
    ("docs/images/worksheet.png", "png worksheet --level starter --theme animals --dpi 50"),
    ("docs/images/poster.png", "png poster --scheme base4 --colour --lang es --dpi 50"),
    ("docs/images/trick-guess.png", "png --layout single --card-size poker --dpi 70"),
    ("docs/images/trick-match.png", "png --trick match --layout single --dpi 70"),
    ("docs/images/trick-piles.png", "png --trick piles --layout single --dpi 70"),
    ("docs/images/trick-parity.png", "png handout --trick parity --dpi 40"),
    ("docs/images/trick-force.png", "png --trick force --layout single --dpi 50"),
    ("docs/images/trick-stack.png", "png --trick stack --layout single --dpi 70"),
];

/// Each folder, the pack that goes in it, and the files of that pack that are kept.
const PACKS: &[(&str, &str, &[&str])] = &[
    (
        "output/samples/lesson",
        "pack classroom",
        &["lesson", "slides", "cards", "worksheets", "answers"],
    ),
    (
        "output/samples/props",
        "pack magician --look victorian",
        &["cards", "crib", "script", "envelope"],
    ),
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// What a file shows. Its bytes may differ between machines, whose sines round differently.
fn appearance(name: &str, bytes: &[u8]) -> (String, Vec<u8>) {
    match name.rsplit('.').next() {
        Some("pdf") => (
            read_pdf(bytes).iter().map(Page::text).collect(),
            render_pdf(bytes, 0, 60.0).into_raw(),
        ),
        Some("png") => (String::new(), image::load_from_memory(bytes).unwrap().into_bytes()),
        _ => (String::from_utf8_lossy(bytes).into_owned(), Vec::new()),
    }
}

#[test]
fn the_samples_are_current() {
    let ws = Workspace::new();
    let mut samples =
        Vec::from_iter(SAMPLES.iter().map(|(name, line)| (name.to_string(), ws.file(line))));
    for (folder, line, parts) in PACKS {
        ws.run(&format!("{line} --out-dir {folder}"));
        let names = parts.iter().map(|part| format!("{folder}/{part}.pdf"));
        samples.extend(names.map(|name| (name.clone(), ws.read(&name))));
    }
    for (name, fresh) in &samples {
        if std::env::var_os("UPDATE_SAMPLES").is_some() {
            std::fs::write(root().join(name), fresh).unwrap();
        }
        let kept = std::fs::read(root().join(name)).unwrap();
        if kept == *fresh {
            continue;
        }
        let (kept, fresh) = (appearance(name, &kept), appearance(name, fresh));
        let alike = kept.1.len() == fresh.1.len()
            && kept.1.iter().zip(&fresh.1).all(|(a, b)| a.abs_diff(*b) < 24);
        assert!(
            kept.0 == fresh.0 && alike,
            "{name} is out of date: run UPDATE_SAMPLES=1 cargo test manual"
        );
    }
    let kept = ["output/samples", "docs/images"]
        .map(|folder| std::fs::read_dir(root().join(folder)).unwrap().count());
    // The command does not make the app's three screenshots; `node tests/browser/screenshots.js` does.
    assert_eq!(kept.iter().sum::<usize>(), SAMPLES.len() + PACKS.len() + 3);
}

fn pages_of_the_manual() -> Vec<(std::path::PathBuf, String)> {
    let docs = std::fs::read_dir(root().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    docs.chain([root().join("README.md")])
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_command_in_the_manual_and_the_help_runs() {
    let ws = Workspace::new();
    ws.write(
        "class.csv",
        "First name,Surname,Level,Print,Class\nAda,King,3,24,7A\nAlan,Turing,1,,7B\n",
    )
    .write("words.txt", "owl\nfox\nhen\n");
    ws.write("poem.txt", "Every good mystery hides mathematics.")
        .write("own.ttf", include_bytes!("../../fonts/SourceSans3-It.ttf"));
    for name in ["NotoNaskhArabic.ttf", "NotoSansSC.ttf"] {
        ws.write(name, ws.read("own.ttf"));
    }
    let picture = ws.file("png --dpi 20 -o back.png");
    ws.write("photos/one.png", &picture).write("photos/two.png", ws.file("png --dpi 21"));

    let commands = [
        "",
        "pdf",
        "svg",
        "png",
        "html",
        "docx",
        "pack",
        "run",
        "read",
        "help",
        "show",
        "explain",
        "compare",
        "list",
        "match check",
        "match suggest",
        "match fit",
    ];
    let examples = commands.map(|command| {
        ws.run(&format!("{command} --help")).stdout.split_once("Examples:").unwrap().1.to_owned()
    });
    let blocks = pages_of_the_manual().into_iter().flat_map(|(_, text)| {
        text.split("```sh\n")
            .skip(1)
            .map(|block| block.split("```").next().unwrap().to_owned())
            .collect::<Vec<_>>()
    });
    let mut lines = std::collections::BTreeSet::new();
    for text in blocks.chain(examples) {
        let commands = text.lines().filter_map(|line| {
            line.trim().strip_prefix("cardgen ").or(line.strip_prefix("cargo run -- "))
        });
        lines.extend(
            commands.map(|line| line.split(['#', '>']).next().unwrap().trim().replace('"', "'")),
        );
    }
    assert!(lines.len() > 40);
    ws.run("pack classroom --sets 2 --save lesson.toml");
    for line in lines {
        let outcome = ws.attempt_with_input(&line, &"yes\n".repeat(12));
        assert_eq!(outcome.code, Some(0), "cardgen {line}\n{}", outcome.stderr);
    }
}

#[test]
fn the_manuals_links_lead_somewhere_and_it_lists_every_option() {
    for (path, text) in pages_of_the_manual() {
        let rests = text.split("](").skip(1).chain(text.split("src=\"").skip(1));
        let targets = rests.map(|rest| rest.split([')', '"']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("http")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_it = || {
                let page = std::fs::read_to_string(&file).unwrap().to_lowercase().replace(' ', "-");
                page.replace(['\'', ',', '?'], "").contains(&format!("#-{heading}\n"))
            };
            assert!(
                file.exists() && (heading.is_empty() || has_it()),
                "{}: {target}",
                path.display()
            );
        }
    }
    let (page, reference) = (
        Workspace::new().run("man").stdout.replace(r"\-", "-"),
        include_str!("../../docs/commands.md"),
    );
    for rest in page.split(r"\fB--").skip(1) {
        let option = rest.split('\\').next().unwrap();
        let is_listed =
            ["`", " "].iter().any(|end| reference.contains(&format!("`--{option}{end}")));
        assert!(is_listed, "--{option}");
    }
}
