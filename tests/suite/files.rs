//! Files are written whole or not at all.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;

use crate::support::*;

#[test]
fn a_failed_run_leaves_older_files_whole() {
    let ws = Workspace::new();
    ws.write("cards.pdf", "older").refuses(
        "pdf --max 9000 --card-size poker -o cards.pdf",
        1,
        "do not fit",
    );
    assert_eq!(ws.read("cards.pdf"), b"older");

    let older = ws.file("pdf -o older.pdf");
    ws.write("pack/lesson.pdf", &older)
        .write("pack/mine.txt", "mine")
        .write("pack/answers.pdf/in the way", "");
    ws.refuses("pack classroom --sets 2 --out-dir pack", 1, "answers.pdf: it is a folder");
    assert_eq!((ws.list("pack").len(), ws.read("pack/lesson.pdf")), (3, older));

    std::fs::remove_dir_all(ws.path("pack/answers.pdf")).unwrap();
    ws.run("pack classroom --sets 2 --out-dir pack");
    assert_eq!((ws.list("pack").len(), ws.read("pack/mine.txt")), (16, b"mine".to_vec()));
}

#[test]
fn an_unwritable_path_is_explained() {
    let ws = Workspace::new();
    ws.write("file", "").write("locked.pdf", "older");
    ws.refuses("pdf -o missing/cards.pdf", 1, "its folder does not exist");
    ws.refuses("pdf --out-dir file/inside", 1, "cannot write");
    let mut permissions = std::fs::metadata(ws.path("locked.pdf")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(ws.path("locked.pdf"), permissions).unwrap();
    ws.refuses("pdf -o locked.pdf", 1, "read-only");
}

#[test]
fn an_output_never_replaces_an_input() {
    let ws = Workspace::new();
    ws.write("list.txt", "owl\nfox\n").refuses(
        "pdf --words list.txt -o ./list.txt",
        2,
        "one of the files that this run reads",
    );
    assert_eq!(ws.read("list.txt"), b"owl\nfox\n");
}

#[test]
fn pages_left_by_a_longer_run_are_moved_aside_with_the_rest_of_it() {
    let ws = Workspace::new();
    ws.run("svg --layout single --copies 2");
    assert!(
        ws.run("svg --layout single")
            .stderr
            .replace('\\', "/")
            .contains("moved to output/earlier-1")
    );
    assert_eq!((ws.list("output").len(), ws.list("output/earlier-1").len()), (6 + 1, 12));
    // Other editions of the same cards are wanted beside them.
    for line in ["svg --layout single --cut", "pdf --layout single", "svg --layout single"] {
        assert!(!ws.run(line).stderr.contains("moved"), "{line}");
    }
}

#[test]
fn two_packs_in_one_folder_are_never_mixed_and_never_lost() {
    let ws = Workspace::new();
    ws.write("class.txt", "Ada\n");
    let written = |line: &str| -> BTreeMap<String, Vec<u8>> {
        let paths = ws.run(&format!("pack classroom --roster class.txt --out-dir x {line}")).stdout;
        paths.lines().map(|path| (path["x/".len()..].into(), ws.read(path))).collect()
    };
    let mut first = written("--format pdf,svg,png,html,docx --dpi 10");
    first.extend(written("--only Ada"));
    let own = ["crib.pdf", "menu.svg", "script.html", "mat.png", "script.docx", "notes.pdf"];
    own.iter().for_each(|name| _ = ws.write(&format!("x/{name}"), "%PDF-1.7 mine"));

    let second = written("--trick match");
    let expected = second.keys().map(String::as_str).chain(own).chain(["earlier-1"]);
    assert_eq!(ws.list("x"), Vec::from_iter(BTreeSet::from_iter(expected)));
    let moved = |name: String| (name.clone(), ws.read(&format!("x/earlier-1/{name}")));
    assert!(first == ws.list("x/earlier-1").into_iter().map(moved).collect());
}

#[test]
fn a_file_of_the_users_is_not_replaced_for_having_one_of_our_names() {
    let ws = Workspace::new();
    ws.write("x/lesson.pdf", "%PDF-1.7 mine");
    ws.refuses("pack classroom --sets 1 --out-dir x", 2, "lesson.pdf is in the way");
    assert_eq!((ws.list("x").len(), ws.read("x/lesson.pdf")), (1, b"%PDF-1.7 mine".to_vec()));
}

#[test]
fn a_file_that_may_or_may_not_match_is_named_and_left() {
    let ws = Workspace::new();
    let left_by = |line: &str| {
        let said = ws.run(line).stderr;
        said.lines().find(|line| line.contains("still holds")).unwrap_or_default().to_owned()
    };
    // A key is in doubt only once its worksheets have changed.
    assert_eq!(
        ["pdf worksheet", "pdf answers", "pdf --scheme base3", "pdf worksheet"].map(left_by),
        [""; 4]
    );
    assert!(left_by("pdf worksheet --seed 2").ends_with("one: binary-1-63-answers.pdf"));
}

#[test]
fn replacing_files_is_mentioned_and_changing_them_is_a_warning() {
    let ws = Workspace::new();
    let said = |level| ws.run(&format!("pack classroom --sets 1 --max 31 --level {level}")).stderr;
    assert!(!said("starter").contains("replaced"));
    let again = said("starter");
    assert!(again.contains("replaced 15 files") && !again.contains("warning"), "{again}");
    let changed = said("core");
    let warning = changed.lines().find(|line| line.starts_with("warning: replaced")).unwrap();
    assert!(warning.contains("worksheets.pdf") && !warning.contains("display.pdf"), "{warning}");
}

#[test]
fn a_file_of_another_kind_is_never_replaced() {
    let ws = Workspace::new();
    ws.write("class.csv", "Name\nAda\n").write("Cargo.toml", "[package]\n").write("empty", "");
    for line in [
        "pdf worksheet -o class.csv",
        "svg -o class.csv",
        "pdf --save class.csv",
        "pdf --save Cargo.toml",
    ] {
        ws.refuses(line, 2, "some other kind of file");
    }
    ws.refuses("pdf -o both --save both", 2, "some other kind of file");
    assert_eq!(ws.read("class.csv"), b"Name\nAda\n");
    // Whatever its name, an empty file or an older one of the same format may go.
    assert_ne!(ws.file("pdf -o empty"), ws.file("pdf --max 7 -o empty"));
    ws.refuses("png --dpi 10 -o empty", 2, "some other kind of file");
}

#[test]
fn each_class_gets_files_of_its_own() {
    let ws = Workspace::new();
    ws.write("7B.txt", "Ann\n").write("Year 8 set.txt", "Bob\n");
    ws.run("pdf worksheet --roster 7B.txt");
    ws.run("pdf worksheet --roster 'Year 8 set.txt'");
    assert_eq!(
        ws.list("output"),
        ["binary-1-63-7b-worksheet.pdf", "binary-1-63-year-8-set-worksheet.pdf"]
    );
}

#[test]
fn a_closed_pipe_is_no_crash() {
    let ws = Workspace::new();
    for line in ["show --max 20000", "png -o - --quiet"] {
        let mut child =
            ws.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[cfg(windows)]
#[test]
fn a_file_that_a_viewer_has_open_stops_the_run_before_any_is_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    const OTHERS_MAY_READ: u32 = 1;
    const OTHERS_MAY_READ_AND_WRITE: u32 = 3;

    let ws = Workspace::new();
    let line = "svg --max 7 --layout single";
    ws.run(line);
    let files = || {
        Vec::from_iter(
            ws.list("output").into_iter().map(|name| (ws.read(&format!("output/{name}")), name)),
        )
    };
    let before = files();
    for sharing in [OTHERS_MAY_READ, OTHERS_MAY_READ_AND_WRITE] {
        for (_, name) in &before {
            let path = ws.path(format!("output/{name}"));
            let _viewer =
                std::fs::File::options().read(true).share_mode(sharing).open(path).unwrap();
            ws.refuses(&format!("{line} --look party"), 1, "close any program that has it open");
            assert!(files() == before, "with {name} open");
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn a_write_that_runs_out_of_room_leaves_nothing_half_written() {
        let ws = Workspace::new();
        ws.write("cards.pdf", "older");
        // A limit on file size fails a write part way through, as a full disk does.
        let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" pdf -o cards.pdf";
        let ended = Command::new("sh")
            .args(["-c", script, env!("CARGO_BIN_EXE_cardgen")])
            .current_dir(ws.path("."))
            .output()
            .unwrap();
        assert!(
            ended.status.code() == Some(1)
                && String::from_utf8_lossy(&ended.stderr).contains("cannot write cards.pdf")
        );
        assert_eq!(
            (ws.list("."), ws.read("cards.pdf")),
            (vec!["cards.pdf".to_owned()], b"older".to_vec())
        );
    }

    #[test]
    fn an_interrupted_run_clears_up_after_itself() {
        let ws = Workspace::new();
        let older = ws.file("png --dpi 10 -o older.png");
        ws.write("out/binary-1-63-cards-0001.png", &older);
        let mut child = ws.command("png --sets 2000 --dpi 30 --out-dir out").spawn().unwrap();
        while ws.list("out").len() < 4 {
            assert!(child.try_wait().unwrap().is_none(), "it ended before it could be interrupted");
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!((ws.list("out").len(), ws.read("out/binary-1-63-cards-0001.png")), (1, older));
    }

    #[test]
    fn control_characters_in_names_do_not_reach_the_terminal() {
        let ws = Workspace::new();
        ws.write("a\x1b[2J\n.txt", "owl\nfox\n");
        for arguments in [
            &["--words", "a\x1b[2J\n.txt"][..],
            &["--words", "no\x1b[2J"],
            &["-o", "no\x1b/x"],
            &["--\x1b[2J"],
        ] {
            let said = ws.command("pdf").args(arguments).output().unwrap().stderr;
            assert!(!said.is_empty() && !said.contains(&0x1b), "{arguments:?}");
        }
    }

    #[test]
    fn a_path_need_not_be_unicode() {
        let (ws, name) = (Workspace::new(), std::ffi::OsStr::from_bytes(b"caf\xe9"));
        std::fs::write(ws.path(name).with_extension("txt"), "owl\nfox\n").unwrap();
        let mut command = ws.command("pdf --words");
        command.arg(std::path::Path::new(name).with_extension("txt")).arg("--out-dir").arg(name);
        assert!(command.output().unwrap().status.success());
        assert!(ws.path(name).join("binary-caf-cards.pdf").is_file());
    }

    #[test]
    fn links_and_permissions_are_kept() {
        let ws = Workspace::new();
        let mode =
            |name: &str| std::fs::metadata(ws.path(name)).unwrap().permissions().mode() & 0o777;
        ws.write("real.pdf", "older").write("ordinary", "");
        std::fs::set_permissions(ws.path("real.pdf"), PermissionsExt::from_mode(0o640)).unwrap();
        symlink("real.pdf", ws.path("link.pdf")).unwrap();
        assert_eq!(ws.file("pdf -o link.pdf"), ws.file("pdf -o new.pdf"));
        assert!(ws.path("link.pdf").is_symlink());
        assert_eq!((mode("real.pdf"), mode("new.pdf")), (0o640, mode("ordinary")));
    }
}
