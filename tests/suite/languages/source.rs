//! Reads the files under `locales/` as Fluent's own parser sees them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// A message's value, or one of its attributes.
#[derive(Clone, Default)]
pub struct Message {
    /// The stem of its file.
    pub topic: String,
    /// Every variant, one after another, with a space for each variable.
    pub text: String,
    pub printed: BTreeSet<String>,
    pub chosen_by: BTreeSet<String>,
    /// The other messages that it refers to.
    pub references: BTreeSet<String>,
}

/// Every file under a folder of the crate, if there is such a folder.
pub fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let paths = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let ours = paths.filter(|path| !path.ends_with("node_modules") && !path.ends_with("target"));
    ours.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

/// The folders that a language draws on, its own last.
fn folders(tag: &str) -> [String; 3] {
    ["en-GB", tag.split('-').next().unwrap(), tag].map(|tag| format!("locales/{tag}"))
}

/// A data file as the language has it, without its comments.
pub fn data(tag: &str, name: &str) -> String {
    let path = folders(tag).into_iter().flat_map(files).rfind(|path| path.ends_with(name));
    let text = std::fs::read_to_string(path.unwrap()).unwrap();
    text.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n")
}

/// The words of every message and list in a language's own folder.
pub fn text_of(tag: &str) -> String {
    let folder = format!("locales/{tag}");
    let lists = files(&folder).into_iter().filter(|path| path.extension().unwrap() == "txt");
    let lists = lists.map(|path| data(tag, path.file_name().unwrap().to_str().unwrap()));
    let messages = in_folder(&folder).into_values().map(|message| message.text);
    messages.chain(lists).collect::<Vec<_>>().join(" ")
}

/// All that a language says, with what it falls back on. An attribute is listed as `id.name`.
pub fn messages(tag: &str) -> BTreeMap<String, Message> {
    let mut all = BTreeMap::new();
    for own in folders(tag).map(|folder| in_folder(&folder)) {
        // A message replaces another along with all its attributes.
        all.retain(|id: &String, _| !own.contains_key(id.split('.').next().unwrap()));
        all.extend(own);
    }
    all
}

/// Fails on a file that does not parse, and on an id that is given twice.
pub fn in_folder(folder: &str) -> BTreeMap<String, Message> {
    let mut all = BTreeMap::new();
    for path in files(folder).iter().filter(|path| path.extension().is_some_and(|end| end == "ftl"))
    {
        let text = std::fs::read_to_string(path).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(entry) = entry else { continue };
            let id = entry.id.name;
            let attributes = entry.attributes.iter();
            let attributes = attributes.map(|part| (format!("{id}.{}", part.id.name), &part.value));
            for (id, pattern) in
                entry.value.iter().map(|value| (id.into(), value)).chain(attributes)
            {
                let topic = path.file_stem().unwrap().to_str().unwrap().into();
                let mut message = Message { topic, ..Message::default() };
                message.read(pattern);
                assert!(all.insert(id.clone(), message).is_none(), "{id} is twice in {folder}");
            }
        }
    }
    all
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += &value.replace('\n', " "),
                PatternElement::Placeable { expression } => self.read_placeable(expression),
            }
        }
        self.text += " ";
    }

    fn read_placeable(&mut self, expression: &Expression<&str>) {
        self.text += " ";
        match expression {
            Expression::Inline(inline) => self.read_inline(inline, true),
            Expression::Select { selector, variants } => {
                self.read_inline(selector, false);
                variants.iter().for_each(|variant| self.read(&variant.value));
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>, is_printed: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                let variables = if is_printed { &mut self.printed } else { &mut self.chosen_by };
                variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|part| format!(".{}", part.name));
                self.references.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|value| self.read_inline(value, is_printed));
            }
            InlineExpression::Placeable { expression } => self.read_placeable(expression),
            InlineExpression::StringLiteral { value } if is_printed => self.text += value,
            _ => {}
        }
    }

    /// With the text and the variables of all that it refers to.
    pub fn expanded(&self, all: &BTreeMap<String, Self>) -> Self {
        let mut whole = self.clone();
        for other in self.references.iter().map(|id| all[id].expanded(all)) {
            whole.text += &other.text;
            whole.printed.extend(other.printed);
            whole.chosen_by.extend(other.chosen_by);
        }
        whole
    }
}
