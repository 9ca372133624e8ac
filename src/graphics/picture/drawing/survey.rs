//! Looks through an SVG file's elements, following every reference as usvg will. It refuses one that
//! would print with a piece missing, or that a few lines make enormous.

use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId};

use super::styles::{self, Styles};
use crate::basics::limits::{
    MAX_DRAWING_DEPTH, MAX_DRAWING_ELEMENTS, MAX_EXPANDED_DRAWING_BYTES, MAX_PAINTING_BYTES,
    MAX_STYLE_STEPS,
};
use crate::error::{Error, Result};

/// Elements that show only where they are referred to, if at all.
const DEFINITIONS: [&str; 9] =
    ["defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", "metadata", "font"];
/// Properties that name something to be drawn, and that an element hands down.
const INHERITED: [&str; 6] =
    ["fill", "stroke", "marker", "marker-start", "marker-mid", "marker-end"];
const NOT_INHERITED: [&str; 3] = ["clip-path", "mask", "filter"];
/// Room for the vertices of a shape that lists none, such as a rounded rectangle.
const FEWEST_VERTICES: usize = 10;
const ELEMENTS_TO_A_LETTER: u64 = 20;

/// What a drawing comes to so far, with everything that it repeats written out.
#[derive(Default)]
pub struct Tally {
    elements: u64,
    bytes: u64,
    picture_bytes: u64,
}

impl Tally {
    pub fn add_bytes(&mut self, bytes: u64) -> Result<()> {
        self.bytes += bytes;
        if self.bytes <= MAX_EXPANDED_DRAWING_BYTES && self.elements <= MAX_DRAWING_ELEMENTS {
            return Ok(());
        }
        Err(refusal("picture-too-intricate")
            .with("most", MAX_DRAWING_ELEMENTS)
            .with("megabytes", MAX_EXPANDED_DRAWING_BYTES / 1_000_000))
    }

    /// `bytes` is the room that an embedded picture's pixels take.
    pub fn add_picture(&mut self, bytes: u64) -> Result<()> {
        self.picture_bytes = self.picture_bytes.saturating_add(bytes);
        if self.picture_bytes <= MAX_PAINTING_BYTES { Ok(()) } else { Err(too_much_memory()) }
    }
}

pub fn refusal(id: &'static str) -> Error {
    Error::failure(id).advise("picture-hint-export")
}

pub fn too_much_memory() -> Error {
    refusal("picture-too-much-memory").with("megabytes", MAX_PAINTING_BYTES / 1_000_000)
}

fn needs(name: &str) -> Error {
    let name: String = name.trim().chars().take(80).collect();
    Error::failure("picture-links-out").with("name", name).advise("picture-hint-embed")
}

/// `depth` is that of the drawing's own root.
pub fn check(xml: &Document, depth: usize, tally: &mut Tally) -> Result<()> {
    let sheet = styles::sheets_in(xml);
    if let Some(name) = outside_style_sheet(xml, &sheet) {
        return Err(needs(name));
    }
    tally.add_bytes(styles::bytes_to_parse(&sheet))?;
    let mut named: HashMap<_, Vec<_>> = HashMap::new();
    for node in xml.descendants() {
        node.attribute("id").into_iter().for_each(|id| named.entry(id).or_default().push(node));
    }
    let most_open = MAX_DRAWING_DEPTH.saturating_sub(depth);
    let (styles, handed_down, open) = (Styles::new(&sheet), HashMap::new(), Vec::new());
    let mut survey = Survey { named, styles, handed_down, tally, open, most_open };
    survey.visit(xml.root_element(), &[], true)
}

fn outside_style_sheet<'a>(xml: &'a Document, sheet: &'a str) -> Option<&'a str> {
    let quoted_after = |text: &'a str, word| {
        let mut pieces = text.split_once(word)?.1.split(['"', '\'', '(', ')', ';', '=']);
        pieces.find(|piece| !["", "url"].contains(&piece.trim()))
    };
    let linked = xml.descendants().find_map(|node| match node.pi() {
        Some(pi) if pi.target == "xml-stylesheet" => quoted_after(pi.value?, "href"),
        _ if node.attribute("rel") == Some("stylesheet") => node.attribute("href"),
        _ => None,
    });
    // A link to one of the drawing's own sheets needs nothing.
    linked.filter(|name| !name.starts_with('#')).or_else(|| quoted_after(sheet, "@import"))
}

/// A property, and the element that it names.
type Link<'a> = (&'a str, &'a str);

struct Survey<'a, 't> {
    /// An id may be given twice, and usvg does not always take the same one.
    named: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    styles: Styles<'a>,
    /// The links that each ancestor of a definition gives it.
    handed_down: HashMap<NodeId, Vec<Link<'a>>>,
    tally: &'t mut Tally,
    /// The elements that led to this one.
    open: Vec<Node<'a, 'a>>,
    most_open: usize,
}

impl<'a> Survey<'a, '_> {
    /// What is not shown is still counted, as usvg copies it all the same.
    fn visit(&mut self, node: Node<'a, 'a>, inherited: &[Link<'a>], is_shown: bool) -> Result<()> {
        let properties = self.properties(node)?;
        // Each letter of a text is laid out and outlined, as several elements would be.
        let is_text = node.ancestors().take(MAX_DRAWING_DEPTH).any(|it| it.has_tag_name("text"));
        let texts = node.children().filter(|it| is_text && it.is_text()).filter_map(|it| it.text());
        self.tally.elements +=
            1 + ELEMENTS_TO_A_LETTER * texts.map(|it| it.trim().len() as u64).sum::<u64>();
        self.tally.add_bytes(properties.iter().map(|(_, value)| value.len() as u64).sum())?;
        // usvg breaks a circle of references.
        if self.open.contains(&node) {
            return Ok(());
        }
        if self.open.len() >= self.most_open {
            return Err(refusal("picture-too-deep").with("most", MAX_DRAWING_DEPTH));
        }
        let display = properties.iter().rfind(|(name, _)| *name == "display");
        let is_shown = is_shown && display.is_none_or(|(_, value)| value.trim() != "none");
        if is_shown {
            check_whole(node, &properties)?;
        }

        self.open.push(node);
        let inherited = [inherited, &links(&properties, &INHERITED)].concat();
        let painted = inherited.iter().filter(|_| is_a_shape(node));
        for &(property, id) in painted.chain(&links(&properties, &NOT_INHERITED)) {
            let is_at_each_vertex = ["marker", "marker-mid"].contains(&property);
            for target in self.targets(id) {
                let its_own = self.inherited_by(target)?;
                for _ in 0..if is_at_each_vertex { vertices(node) } else { 1 } {
                    self.visit(target, &its_own, is_shown)?;
                }
            }
        }
        let tag = node.tag_name().name();
        for id in
            hrefs(&properties).filter_map(|href| href.strip_prefix('#')).filter(|_| tag != "a")
        {
            for target in self.targets(id) {
                let its_own =
                    if tag == "use" { inherited.clone() } else { self.inherited_by(target)? };
                self.visit(target, &its_own, is_shown)?;
            }
        }
        for child in node.children().filter(Node::is_element) {
            let name = child.tag_name().name();
            // In a switch, the next choice stands in for HTML.
            let is_replaced = tag == "switch"
                && name == "foreignObject"
                && child.next_sibling_element().is_some();
            self.visit(
                child,
                &inherited,
                is_shown && !is_replaced && !DEFINITIONS.contains(&name),
            )?;
        }
        self.open.pop();
        Ok(())
    }

    fn properties(&self, node: Node<'a, 'a>) -> Result<Vec<(&'a str, &'a str)>> {
        let too_many = || refusal("picture-too-many-styles").with("most", MAX_STYLE_STEPS);
        self.styles.of(node).ok_or_else(too_many)
    }

    fn targets(&self, id: &str) -> Vec<Node<'a, 'a>> {
        let named = self.named.get(id).map_or(&[][..], Vec::as_slice);
        let mut ends = Vec::from_iter(named.first().into_iter().chain(named.last()).copied());
        ends.dedup();
        ends
    }

    /// A definition inherits from where it stands, not from where it is used.
    fn inherited_by(&mut self, node: Node<'a, 'a>) -> Result<Vec<Link<'a>>> {
        let mut inherited = Vec::new();
        for ancestor in node.ancestors().skip(1).take(MAX_DRAWING_DEPTH) {
            if !self.handed_down.contains_key(&ancestor.id()) {
                let links = links(&self.properties(ancestor)?, &INHERITED);
                self.handed_down.insert(ancestor.id(), links);
            }
            inherited.extend(&self.handed_down[&ancestor.id()]);
        }
        Ok(inherited)
    }
}

fn links<'a>(properties: &[(&'a str, &'a str)], among: &[&str]) -> Vec<Link<'a>> {
    let wanted = properties.iter().filter(|(name, _)| among.contains(name));
    let ids = |&(name, value): &(&'a str, &'a str)| {
        styles::addresses(value).filter_map(move |address| Some((name, address.strip_prefix('#')?)))
    };
    wanted.flat_map(ids).collect()
}

fn hrefs<'a>(properties: &[(&'a str, &'a str)]) -> impl Iterator<Item = &'a str> {
    properties.iter().filter(|(name, _)| *name == "href").map(|(_, value)| value.trim())
}

fn is_a_shape(node: Node) -> bool {
    let shapes =
        ["text", "tspan", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
    shapes.contains(&node.tag_name().name())
}

/// At most. A vertex takes two characters or more.
fn vertices(shape: Node) -> usize {
    let listed = ["d", "points"].into_iter().filter_map(|name| shape.attribute(name));
    FEWEST_VERTICES + listed.map(str::len).sum::<usize>() / 2
}

fn check_whole(node: Node, properties: &[(&str, &str)]) -> Result<()> {
    let tag = node.tag_name().name();
    let has_words = || {
        let mut texts = node.descendants().filter(Node::is_text).filter_map(|it| it.text());
        texts.any(|text| !text.trim().is_empty())
    };
    let unsupported = |what: &str| Err(refusal("picture-unsupported").with("what", what));
    match tag {
        "flowRoot" if has_words() => return unsupported(tag),
        "foreignObject" if has_words() || node.first_element_child().is_some() => {
            return unsupported(tag);
        }
        "meshgradient" | "meshGradient" | "hatch" if node.has_children() => {
            return unsupported(tag);
        }
        _ => {}
    }
    let is_drawn_with = |name: &str| INHERITED.contains(&name) || NOT_INHERITED.contains(&name);
    let paints = properties.iter().filter(|(name, _)| is_drawn_with(name) || *name == "stop-color");
    if paints.clone().any(|(_, value)| value.contains("var(")) {
        return unsupported("var()");
    }
    let is_a_picture = ["image", "feImage"].contains(&tag);
    let is_inside = |address: &&str| {
        address.is_empty()
            || address.starts_with('#')
            || is_a_picture && address.starts_with("data:")
    };
    let linked = hrefs(properties).filter(|_| is_a_picture || ["use", "pattern"].contains(&tag));
    let mut addresses = linked.chain(paints.flat_map(|(_, value)| styles::addresses(value)));
    addresses.find(|address| !is_inside(address)).map_or(Ok(()), |name| Err(needs(name)))
}
