//! The words of a web page. Its `<main>` is also well-formed XML, but for its line breaks.

use roxmltree::{Document, Node};

pub fn with_main<T>(html: &str, read: impl FnOnce(Node) -> T) -> T {
    let mut main = html[html.find("<main").unwrap()..html.find("</main>").unwrap()].to_owned();
    if let (Some(from), Some(to)) = (main.find("<section"), main.find("</section>")) {
        main.replace_range(from..to + "</section>".len(), "");
    }
    let xml = main.replace("<br>", " ").replace("xlink:href", "href") + "</main>";
    read(Document::parse(&xml).unwrap().root_element())
}

/// Drawings are given as `[description]`, powers as `^`, subscripts as `_` and bold as `*…*`.
pub fn text_of(node: Node) -> String {
    let inner = || node.children().map(text_of).collect::<String>();
    match node.tag_name().name() {
        "" => node.text().unwrap_or_default().replace('\n', ""),
        "svg" => node.attribute("aria-label").map(|label| format!("[{label}]")).unwrap_or_default(),
        "sup" => format!("^{}", inner()),
        "sub" => format!("_{}", inner()),
        "strong" => format!("*{}*", inner()),
        "em" | "bdi" => inner(),
        _ => inner() + "¶",
    }
}

fn tidy(text: &str) -> String {
    text.replace("**", "").replace('\u{a0}', " ")
}

/// With a `¶` after each paragraph or cell.
pub fn html_text(html: &str) -> String {
    with_main(html, |main| tidy(&text_of(main)))
}

/// The items of each list of questions or answers.
pub fn questions(html: &str) -> Vec<Vec<String>> {
    with_main(html, |main| {
        let lists = main.descendants().filter(|node| node.attribute("class") == Some("questions"));
        lists
            .map(|list| {
                list.children().filter(Node::is_element).map(|item| tidy(&text_of(item))).collect()
            })
            .collect()
    })
}
