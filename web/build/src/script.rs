//! Joins the page's modules into one script, so that building it needs only Rust.
//!
//! Each module keeps a scope of its own. It may export functions, classes and constants where it
//! declares them, and import them by name and a relative path.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

/// Runs each of `entries` in turn. Their paths start at `root`.
pub fn bundle(root: &Path, entries: &[String]) -> Result<String> {
    let read = |name: &str| fs::read_to_string(root.join(name)).context(name.to_owned());
    let script = join(&read, entries)?;
    ensure!(
        !script.contains("</script") && !script.contains("<!--"),
        "{entries:?} would end its own element"
    );
    Ok(script)
}

fn join(read: &dyn Fn(&str) -> Result<String>, entries: &[String]) -> Result<String> {
    let mut joiner = Joiner { read, is_finished: HashMap::new(), script: String::new() };
    let (last, others) = entries.split_last().context("there is no script")?;
    others.iter().try_for_each(|name| joiner.add(name).map(drop))?;
    let (body, _) = joiner.translate(last)?;
    Ok(joiner.script + &body)
}

struct Joiner<'a> {
    read: &'a dyn Fn(&str) -> Result<String>,
    /// By name, for each module that has been begun.
    is_finished: HashMap<String, bool>,
    script: String,
}

impl Joiner<'_> {
    /// Adds a module after those that it imports. Returns the constant that holds its exports.
    fn add(&mut self, name: &str) -> Result<String> {
        let constant = format!("${}", name.replace(['-', '.', '/'], "_"));
        match self.is_finished.get(name) {
            Some(true) => return Ok(constant),
            Some(false) => bail!("{name} is imported in a circle"),
            None => {}
        }
        let (body, exports) = self.translate(name)?;
        let exports = exports.join(", ");
        self.script +=
            &format!("const {constant} = (() => {{\n{body}return {{ {exports} }};\n}})();\n");
        self.is_finished.insert(name.into(), true);
        Ok(constant)
    }

    /// A module as plain statements, and the names that it exports.
    fn translate(&mut self, name: &str) -> Result<(String, Vec<String>)> {
        self.is_finished.insert(name.into(), false);
        let (source, mut body, mut exports) = ((self.read)(name)?, String::new(), Vec::new());
        let mut lines = source.lines();
        while let Some(line) = lines.next() {
            let unknown = || format!("{name} has a line that cannot be followed: {line}");
            if let Some(declaration) = line.strip_prefix("export ") {
                exports.push(declared_by(declaration).with_context(unknown)?.into());
                body.extend([declaration, "\n"]);
            } else if let Some(start) = line.strip_prefix("import ") {
                let mut import = start.to_owned();
                while !import.ends_with(';') {
                    import += lines.next().with_context(unknown)?;
                }
                let parts = import.strip_suffix("\";").and_then(|it| it.split_once(" from \""));
                let (names, other) =
                    parts.filter(|it| it.0.starts_with('{')).with_context(unknown)?;
                let exports = self.add(&beside(name, other))?;
                body += &format!("const {} = {exports};\n", names.replace(" as ", ": "));
            } else {
                body.extend([line, "\n"]);
            }
        }
        Ok((body, exports))
    }
}

/// Where a relative path in the module `name` leads.
fn beside(name: &str, path: &str) -> String {
    let mut steps = Vec::from_iter(name.split('/'));
    steps.pop();
    for step in path.split('/').filter(|step| *step != ".") {
        match step {
            ".." => steps.truncate(steps.len().saturating_sub(1)),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// Not a variable, whose later values an importer would not see.
fn declared_by(declaration: &str) -> Option<&str> {
    let kinds = ["function ", "async function ", "class ", "const "];
    let rest = kinds.iter().find_map(|kind| declaration.strip_prefix(kind))?;
    rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(other: &'static str) -> Result<String> {
        let entry = "import {\n  one as first,\n} from \"./b.js\";\nconst own = first;";
        join(&|name| Ok(if name == "a.js" { entry } else { other }.into()), &["a.js".into()])
    }

    #[test]
    fn each_module_keeps_its_own_names() {
        let script = joined("const own = 1;\nexport const one = own;").unwrap();
        let module =
            "const $b_js = (() => {\nconst own = 1;\nconst one = own;\nreturn { one };\n})();";
        assert_eq!(
            script,
            format!("{module}\nconst {{  one: first,}} = $b_js;\nconst own = first;\n")
        );
    }

    #[test]
    fn what_would_behave_otherwise_once_joined_is_refused() {
        for other in ["import { own } from \"./a.js\";", "export let one = 1;", "export default 1;"]
        {
            assert!(joined(other).is_err(), "{other}");
        }
    }
}
