//! An SVG element's properties, from its attributes and from CSS, as usvg finds them.

use std::cell::Cell;

use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

use crate::basics::limits::MAX_STYLE_STEPS;

/// Reading so much of a sheet takes as long as trying one rule.
const BYTES_TO_A_STEP: u64 = 100;

/// The text of every style sheet in a drawing.
pub fn sheets_in(xml: &Document) -> String {
    let sheets = xml.descendants().filter(|node| node.tag_name().name() == "style");
    sheets
        .flat_map(|sheet| sheet.children())
        .filter(Node::is_text)
        .filter_map(|it| it.text())
        .collect()
}

/// The room that a sheet takes once it is parsed, when each selector has its own copy of a block.
pub fn bytes_to_parse(sheet: &str) -> u64 {
    let of_rule = |rule: &str| {
        let (selectors, block) = rule.rsplit_once('{').unwrap_or_default();
        let declarations = block.matches(':').count() * size_of::<simplecss::Declaration>();
        selectors.split(',').count() as u64 * declarations as u64
    };
    sheet.split('}').map(of_rule).sum()
}

pub struct Styles<'a> {
    sheet: StyleSheet<'a>,
    /// The tests that its selectors have made. One selector can backtrack for hours.
    steps: Cell<u64>,
}

impl<'a> Styles<'a> {
    pub fn new(sheet: &'a str) -> Self {
        // At the end of each rule, simplecss counts its lines again from the start of the sheet.
        let steps = sheet.matches('}').count() as u64 * sheet.len() as u64 / BYTES_TO_A_STEP;
        let sheet = StyleSheet::parse(if steps > MAX_STYLE_STEPS { "" } else { sheet });
        Self { sheet, steps: Cell::new(steps) }
    }

    /// Names and values, of which a later one overrides an earlier. `None` once the steps run out.
    pub fn of(&self, node: Node<'a, 'a>) -> Option<Vec<(&'a str, &'a str)>> {
        let element = Element { node, steps: &self.steps };
        let rules = self
            .sheet
            .rules
            .iter()
            .filter(|rule| element.step() && rule.selector.matches(&element));
        let inline = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let declared = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(inline);
        let attributes = node.attributes().filter(|attribute| attribute.name() != "style");
        let attributes = attributes.map(|attribute| (attribute.name(), attribute.value()));
        let properties = attributes.chain(declared.map(|it| (it.name, it.value))).collect();
        element.step().then_some(properties)
    }
}

/// What each `url()` in a value names.
pub fn addresses(value: &str) -> impl Iterator<Item = &str> {
    let opened = value.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    opened.map(|address| address.trim_matches(|c: char| c.is_whitespace() || "\"'".contains(c)))
}

struct Element<'a> {
    node: Node<'a, 'a>,
    steps: &'a Cell<u64>,
}

impl Element<'_> {
    /// Whether there was a step left to take.
    fn step(&self) -> bool {
        self.steps.set(self.steps.get() + 1);
        self.steps.get() <= MAX_STYLE_STEPS
    }
}

impl simplecss::Element for Element<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.node.parent_element().filter(|_| self.step()).map(|node| Self { node, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.node.prev_sibling_element().filter(|_| self.step()).map(|node| Self { node, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.node.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
