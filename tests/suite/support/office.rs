//! Word and PowerPoint files, as others' programs find them.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::process::Command;

use super::Workspace;

pub fn unzipped(bytes: Vec<u8>) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = archive.len();
    let file = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.enclosed_name().unwrap().to_str().unwrap().replace('\\', "/"), bytes)
    };
    (0..count).map(file).collect()
}

/// Audits these files of the folder `p`, and has LibreOffice make a PDF of each in `opened`.
pub fn audit_and_open(ws: &Workspace, names: &[String]) {
    let run = |program: &str, arguments: &[&str]| {
        let ended = Command::new(program).args(arguments).current_dir(ws.path("p")).output();
        let ended = ended.unwrap_or_else(|_| panic!("{program} is not installed"));
        let said = String::from_utf8_lossy(&ended.stdout).into_owned();
        assert!(ended.status.success(), "{arguments:?}: {said}");
        said
    };
    for name in names {
        let said = run("openxml-audit", &[name]);
        assert!(said.contains("expected to open cleanly"), "{name}: {said}");
    }
    let profile = format!("-env:UserInstallation=file://{}", ws.path("profile").display());
    let options = [&profile, "--headless", "--convert-to", "pdf", "--outdir", "../opened"];
    run("soffice", &Vec::from_iter(options.into_iter().chain(names.iter().map(String::as_str))));
}
