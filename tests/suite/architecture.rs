//! Imports run one way, as the table in `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};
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
        // The registry is the one thing that is reached upwards, from the way in.
        let code = code_of(&file);
        let code = if module == "request" {
            code.replace("crate::trick::REGISTRY", "").replace("crate::trick::gifts", "")
        } else {
            code
        };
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
    code.replace("r#", "").lines().filter(|line| !line.trim().starts_with("//")).collect()
}

#[test]
fn only_the_command_spells_a_flag() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        ["src", "templates", "locales"].into_iter().flat_map(|folder| sources(&root.join(folder)));
    for file in files.filter(|file| {
        !file.starts_with(root.join("src/cli"))
            && !file.ends_with("examples.txt")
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

/// The first name of each path that follows `prefix`, as in `a::b` or `{a::b, c}`.
fn names_after(code: &str, prefix: &str) -> Vec<String> {
    let first = |path: &str| {
        String::from_iter(path.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_'))
    };
    let of_path = |rest: &str| match rest.strip_prefix('{') {
        Some(list) => list.split([';', '}']).next().unwrap().split(',').map(first).collect(),
        None => vec![first(rest)],
    };
    code.split(prefix).skip(1).flat_map(of_path).collect()
}

/// For each file or subfolder of a folder, the others that it imports from.
fn imports_within(folder: &Path, root: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let members = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let members = Vec::from_iter(members.filter(|it| !["mod", "tests"].contains(&&*stem(it))));
    let steps =
        folder.strip_prefix(root).unwrap().iter().map(|step| format!("{}::", step.display()));
    let (from_the_crate, index) =
        (format!("crate::{}", String::from_iter(steps)), code_of(&folder.join("mod.rs")));
    // A name is a member's own, or one that mod.rs passes on from a member.
    let home = |name: String| {
        let passes_on =
            |member: &String| names_after(&index, &format!("use {member}::")).contains(&name);
        members.iter().map(|it| stem(it)).find(|member| *member == name || passes_on(member))
    };
    let imports = |member: &PathBuf| {
        let of_file = |file: PathBuf| {
            let depth = file.strip_prefix(folder).unwrap().iter().count()
                - usize::from(file.ends_with("mod.rs"));
            let upwards = code_of(&file).replace(&"super::".repeat(depth), &from_the_crate);
            names_after(&upwards, &from_the_crate)
        };
        let files = sources(member).into_iter().filter(|file| !file.ends_with("tests.rs"));
        let others = files.flat_map(of_file).filter_map(home).filter(|it| *it != stem(member));
        (stem(member), others.collect())
    };
    members.iter().map(imports).collect()
}

#[test]
fn no_files_of_a_folder_import_each_other_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let indexes = sources(&root).into_iter().filter(|file| file.ends_with("mod.rs"));
    let (mut circles, mut seen) = (Vec::new(), 0);
    for folder in indexes.map(|index| index.parent().unwrap().to_owned()) {
        let mut left = imports_within(&folder, &root);
        seen += left.values().map(BTreeSet::len).sum::<usize>();
        let is_in_no_circle = |left: &BTreeMap<String, BTreeSet<String>>, name: &String| {
            !left[name].iter().any(|it| left.contains_key(it))
                || !left.values().any(|it| it.contains(name))
        };
        while let Some(name) = left.keys().find(|name| is_in_no_circle(&left, name)).cloned() {
            left.remove(&name);
        }
        circles.extend((!left.is_empty()).then(|| format!("{}: {left:?}", folder.display())));
    }
    assert!(seen > 200, "only {seen} imports were found");
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

/// The words of some code or markup, less its comments.
fn words_of(file: &Path) -> BTreeSet<String> {
    let code = code_of(file).replace("Field::", "Field_");
    code.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from).collect()
}

#[test]
fn only_its_own_folders_and_the_registry_name_a_trick_or_its_fields() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["src", "templates", "web/page", "web/engine/src", "web/build/src"];
    let files = Vec::from_iter(folders.into_iter().flat_map(|it| sources(&root.join(it))));
    for trick in cardgen::Field::TRICK.choices() {
        let homes =
            ["src/trick", "templates", "locales/en-GB"].map(|it| root.join(it).join(&trick));
        assert!(homes.iter().all(|home| home.is_dir()), "{homes:?}");
        let table = String::from_iter(sources(&homes[0]).iter().map(|file| code_of(file)));
        let declares =
            |field: &cardgen::Field| table.contains(&format!(" \"{}\" \"", field.name()));
        let fields = Vec::from_iter(cardgen::Field::all().filter(declares));
        assert_eq!(fields.is_empty(), trick == "parity", "{trick}");
        let is_allowed = |file: &&PathBuf| {
            homes.iter().any(|home| file.starts_with(home))
                || ["src/lib.rs", "src/trick/mod.rs"].iter().any(|it| file.ends_with(it))
        };
        for file in files.iter().filter(|file| !is_allowed(file)) {
            // Some tricks' names are everyday words, which a class or a message's variable may be too.
            let everyday = ["class: \"stack\"", "class=\"stage piles\"", ".with(\"piles\""];
            let (code, words) = (
                everyday.iter().fold(code_of(file), |code, it| code.replace(it, "")),
                words_of(file),
            );
            // Its types can be reached only by its module's path, or by their public names.
            let forms = ["::@::", "::@;", "\"@\"", "\"@/", "/@/", "\"@ ", " @\""];
            let named = forms.map(|form| form.replace('@', &trick)).into_iter();
            let constant = |field: &cardgen::Field| {
                format!("Field_{}", field.name().to_uppercase().replace('-', "_"))
            };
            let found = Vec::from_iter(
                named
                    .filter(|form| code.contains(form))
                    .chain(fields.iter().map(constant).filter(|it| words.contains(it))),
            );
            assert!(found.is_empty(), "{} has {found:?}", file.display());
            assert!(trick != "guess" || !words.contains("Deck"), "{} has a Deck", file.display());
        }
    }
}

/// Adds the paths under a folder, in lower case, and checks that no two are then alike.
fn gather_in_lower_case(folder: &Path, all: &mut BTreeSet<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        assert!(all.insert(path.to_string_lossy().to_lowercase()), "{} has a twin", path.display());
        if path.is_dir() && !path.ends_with("node_modules") {
            gather_in_lower_case(&path, all);
        }
    }
}

#[test]
fn windows_and_macos_can_check_out_every_file() {
    let (root, mut all) = (Path::new(env!("CARGO_MANIFEST_DIR")), BTreeSet::new());
    for folder in
        ["docs", "fonts", "locales", "output/samples", "src", "templates", "tests", "web/page"]
    {
        gather_in_lower_case(&root.join(folder), &mut all);
    }
    for name in all.iter().map(|path| Path::new(path).file_name().unwrap().to_str().unwrap()) {
        let stem = name.split('.').next().unwrap();
        let is_a_device = ["con", "prn", "aux", "nul"].contains(&stem)
            || stem.len() == 4 && ["com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric));
        assert!(
            !is_a_device && !name.contains(['<', '>', ':', '"', '|', '?', '*', '\\']),
            "{name}"
        );
    }
}
