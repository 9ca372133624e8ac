//! Imports run one way, as the table in `docs/architecture.md` says.

use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn a_module_imports_only_from_those_listed_before_it() {
    let table = include_str!("../../docs/architecture.md")
        .split("## Modules")
        .nth(1)
        .unwrap()
        .split("\n## ")
        .next()
        .unwrap();
    let cells = table
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|row| row.split('|').nth(1).unwrap());
    let order: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root) {
        let module = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap())
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap();
        if matches!(module, "lib" | "main") {
            continue;
        }
        let rank = order
            .iter()
            .position(|name| *name == module)
            .unwrap_or_else(|| panic!("{module} is not in the table"));
        let code = code_of(&file);
        for after in code.split("crate::").skip(1) {
            let used = after.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            // The command comes last, and may use the library's exports by their public names.
            assert!(
                module == "cli" || order[..=rank].contains(&used),
                "{} imports {used}",
                file.display()
            );
        }
        let touches_the_world = ["std::fs", "std::env", "std::time", "println!", "stdin()"]
            .iter()
            .any(|name| code.contains(name));
        assert!(module == "cli" || !touches_the_world, "{}", file.display());
    }
}

/// Less its comments and its tests.
fn code_of(file: &Path) -> String {
    let source = std::fs::read_to_string(file).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines().filter(|line| !line.trim().starts_with("//")).collect()
}

#[test]
fn only_the_command_spells_a_flag() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        ["src", "templates", "locales"].into_iter().flat_map(|folder| sources(&root.join(folder)));
    for file in files.filter(|file| {
        !file.starts_with(root.join("src/cli"))
            && file.extension().is_none_or(|ending| ending != "md")
    }) {
        let source = std::fs::read_to_string(&file).unwrap();
        // A translator's comment may say how the command words a field.
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let spells = |field: cardgen::Field| line.contains(&format!("--{}", field.name()));
            assert!(!cardgen::Field::all().any(spells), "{}: {line}", file.display());
        }
    }
}

#[test]
fn no_files_of_these_folders_import_each_other_in_a_circle() {
    for folder in ["cli", "text/document", "graphics/font", "layout/card"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
        let stem = |file: &PathBuf| file.file_stem().unwrap().to_str().unwrap().to_owned();
        let files: Vec<(String, String)> =
            sources(&folder).iter().map(|file| (stem(file), code_of(file))).collect();
        let words = |text: &str| {
            text.split(|c: char| !c.is_alphanumeric() && c != '_')
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let declares = |code: &str, name: &str| {
            words(code).windows(3).any(|run| {
                run[0] == "pub"
                    && ["struct", "enum", "type", "fn"].contains(&&*run[1])
                    && run[2] == name
            })
        };
        // `super::name` is a sibling, or something of a sibling's that mod.rs passes on.
        let imports = |code: &str| -> Vec<&str> {
            let paths = code.split("super::").skip(1).map(|rest| match rest.strip_prefix('{') {
                Some(list) => words(list.split('}').next().unwrap()),
                None => words(rest)[..1].to_vec(),
            });
            let home = |name: String| {
                files
                    .iter()
                    .find(|file| file.0 == name)
                    .or_else(|| files.iter().find(|file| declares(&file.1, &name)))
            };
            paths.flatten().filter_map(home).map(|file| file.0.as_str()).collect()
        };
        let mut left: Vec<(&str, Vec<&str>)> = files
            .iter()
            .filter(|file| file.0 != "tests")
            .map(|file| (file.0.as_str(), imports(&file.1)))
            .collect();
        left.iter_mut().filter(|file| file.0 == "mod").for_each(|file| {
            file.1 =
                files.iter().map(|file| file.0.as_str()).filter(|name| *name != "mod").collect()
        });
        while let Some(leaf) = left
            .iter()
            .position(|file| file.1.iter().all(|name| left.iter().all(|other| other.0 != *name)))
        {
            left.remove(leaf);
        }
        assert_eq!(left, [], "{}", folder.display());
    }
}
