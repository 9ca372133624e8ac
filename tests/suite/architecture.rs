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
        let source = std::fs::read_to_string(&file).unwrap();
        let code: String = source
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        for after in code.split("crate::").skip(1) {
            let used = after.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(order[..=rank].contains(&used), "{} imports {used}", file.display());
        }
        let touches_the_world = ["std::fs", "std::env", "std::time", "println!", "stdin()"]
            .iter()
            .any(|name| code.contains(name));
        assert!(module == "cli" || !touches_the_world, "{}", file.display());
    }
}
