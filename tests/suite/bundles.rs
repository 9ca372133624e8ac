//! Projects that are saved with their files.

use std::io::{Cursor, Write, read_to_string};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::projects::made;
use crate::support::*;

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn with_inputs() -> Workspace {
    let ws = Workspace::new();
    let picture = |line: &str| ws.file(&format!("png --dpi 12 {line} -o one.png"));
    for max in [3, 7, 15] {
        ws.write(&format!("my photos/{max}.png"), picture(&format!("--max {max}")));
    }
    ws.write("a/art.png", picture("")).write("b/art.png", picture("--ink black"));
    ws.write("my photos/diary.txt", "private").write("pairs.csv", "Romeo,Juliet\nsalt,pepper\n");
    ws.write("year.xlsx", include_bytes!("../data/lists/filtered-rows-a.xlsx"));
    ws.write("7b.csv", b"Name;Login;Set;Word\nZo\xeb;zo17;1;owl\nAlan;al18;3;fox\nBo;bo19;;hen\n");
    ws.write("own.ttf", include_bytes!("../../fonts/SourceSans3-It.ttf"));
    ws
}

#[test]
fn a_zip_gives_the_same_bytes_on_another_computer() {
    let here = with_inputs();
    for line in [
        "pdf worksheet --roster 7b.csv --level-column Set --top-level 1 --encoding windows-1252",
        "pdf answers --roster year.xlsx --words 7b.csv --column Word --only 'Eve Lund'",
        "pdf --pictures 'my photos' --logo a/art.png --font own.ttf --back pattern",
        "pack magician --trick match --words pairs.csv --logo a/art.png --back b/art.png",
        "pdf --scheme prime",
    ] {
        let first = made(&here, ".", &format!("{line} --save p.zip --out-dir mine"), &[]);
        let there = Workspace::new();
        there.write("post/p.zip", here.read("p.zip"));
        assert!(first == made(&there, ".", "run post/p.zip --save again.zip", &[]), "{line}");
        assert_eq!(there.read("again.zip"), here.read("p.zip"), "{line}");
        assert_eq!(there.list("."), ["again.zip", "output", "post"]);
    }
}

#[test]
fn a_zip_holds_nothing_that_the_project_does_not_print() {
    let ws = with_inputs();
    ws.run("pdf worksheet --roster 7b.csv --level-column Set --top-level 1 --pictures 'my photos' --save p.zip");
    let mut zip = ZipArchive::new(Cursor::new(ws.read("p.zip"))).unwrap();
    assert_eq!(zip.len(), 5);
    let list = read_to_string(zip.by_name("7b.csv").unwrap()).unwrap().replace(['"', '\r'], "");
    assert_eq!(list, "\u{feff}cardgen list,level\nZoë,extension\nAlan,starter\nBo,\n");
}

#[test]
fn options_after_a_zip_name_files_on_the_disk() {
    let ws = with_inputs();
    ws.run("pdf answers --roster 7b.csv --save p.zip");
    assert!(ws.run("run p.zip --roster year.xlsx").stderr.contains("'Ada Quill' to 'Eve Lund'"));
    ws.refuses("run p.zip --save plain.toml", 2, "--save plain.zip");
}

#[test]
fn a_zip_reads_and_writes_nothing_outside_itself() {
    let ws = with_inputs();
    let whole = ws.path("7b.csv").display().to_string();
    for path in ["7b.csv", "../7b.csv", "x/../../7b.csv", &whole] {
        let project = format!("make = 'pdf'\nroster = '{path}'");
        ws.write("p.zip", zipped(&[("project.toml", &project)]));
        ws.refuses("run p.zip", 1, "not in the zip");
    }
    ws.write("p.zip", zipped(&[("project.toml", "make = 'pdf'\noutput = '7b.pdf'")]));
    assert_eq!(ws.run("run p.zip").stdout.replace('\\', "/"), "output/binary-1-63-cards.pdf\n");
}

#[test]
fn a_zip_that_was_unpacked_and_zipped_again_opens() {
    let ws = Workspace::new();
    let project = "make = 'pdf answers'\nroster = './7b.txt'";
    let parts = [("My/p.toml", project), ("My/7b.txt", "Ada\n"), ("__MACOSX/My/._p.toml", "")];
    assert!(ws.write("P.ZIP", zipped(&parts)).run("run P.ZIP").stderr.contains("'Ada'"));
}

#[test]
fn any_other_zip_is_refused_and_never_saved_over() {
    let ws = Workspace::new();
    let good = zipped(&[("project.toml", "make = 'pdf'")]);
    let mut boastful = good.clone();
    let directory = good.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    boastful[directory + 24..][..4].copy_from_slice(&600_000_000u32.to_le_bytes());
    for (bytes, cause) in [
        (zipped(&[("lesson.pdf", "")]), "no project file"),
        (zipped(&[("a.toml", ""), ("b.toml", "")]), "several project files"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (boastful, "at most 500 MB"),
    ] {
        ws.write("p.zip", bytes).refuses("run p.zip", 1, cause);
        ws.refuses("pdf --save p.zip", 2, "some other kind of file");
    }
}

#[test]
fn a_fault_in_a_project_is_told_wholly_in_the_users_language() {
    let ws = Workspace::new();
    let said = ws.write("p.toml", "make = pdf cards\n").attempt("run p.toml --lang fr").stderr;
    assert!(said.lines().next().unwrap().ends_with("cette ligne est illisible"), "{said}");
}
