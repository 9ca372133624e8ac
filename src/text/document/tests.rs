//! The vocabulary keeps text as text, and refuses what it does not know.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::prelude::*;

const TAGS: &str = "h1 h2 h3 p ul ol li table tr th td figure figcaption aside question question \
                    answer answer answers room pagebreak play b i sup sub bdi br draw script";
const ATTRIBUTES: [&str; 7] =
    ["", "", "", " class='say'", " lines='2'", " lines='999'", " align='rc'"];
const SECRET: &str = "the-answer";

fn parse(body: &str) -> Result<Document> {
    Document::parse(&format!("<doc>{body}</doc>"), &|_| Ok(Frame::default()))
}

/// Well-formed markup with any element inside any other. Every answer holds [`SECRET`].
fn markup() -> impl Strategy<Value = String> {
    let leaf = select(&["", " ", "a − b", "&amp;", "<!-- -->", "<![CDATA[<]]>"][..]);
    leaf.prop_map(String::from).prop_recursive(4, 12, 2, |inner| {
        let tag = select(TAGS.split_whitespace().collect::<Vec<_>>());
        (tag, select(&ATTRIBUTES[..]), prop::collection::vec(inner, 0..3)).prop_map(
            |(tag, attribute, children)| {
                let secret = if tag == "answer" { SECRET } else { "" };
                format!("<{tag}{attribute}>{secret}{}</{tag}>", children.concat())
            },
        )
    })
}

#[test]
fn an_answer_stands_only_directly_inside_a_question() {
    assert!(parse("<question><answer>4</answer></question>").is_ok());
    assert!(parse("<answer>4</answer>").is_err());
    assert!(parse("<aside><question><answer>4</answer></question></aside>").is_err());
}

#[test]
fn deep_nesting_is_refused() {
    let error = parse(&("<aside>".repeat(40) + &"</aside>".repeat(40))).unwrap_err();
    assert!(error.to_string().contains("nested too deeply"));
}

proptest! {
    #![proptest_config(crate::basics::random::seeded_cases())]

    #[test]
    fn escaped_words_come_back_as_typed(words in prop::collection::vec("[<>&'\"a\\pL\\pP]{1,6}", 1..5)) {
        let typed = words.join(" ");
        let escaped = askama::filters::escape(&typed, askama::filters::Html).unwrap();
        let document = parse(&format!("<p>\n  <bdi>{escaped}</bdi> </p>"))?;
        let [Block::Paragraph(_, inlines)] = &document.blocks[..] else { panic!("{document:?}") };
        prop_assert_eq!(plain_text(inlines), typed);
    }

    #[test]
    fn no_arrangement_leaves_an_answer_in_a_pupils_copy(inside in markup(), after in markup()) {
        let body = format!("<question>{inside}<answer>{SECRET}</answer></question>{after}");
        match parse(&body) {
            Ok(document) => {
                let key = format!("{:?}", document.clone().into_key());
                let copy = format!("{:?}", document.gather_answers());
                let asks_for_them = after.contains("<answers");
                prop_assert!(asks_for_them || (key.contains(SECRET) && !copy.contains(SECRET)));
            }
            Err(error) => prop_assert!(!error.hints().is_empty()),
        }
    }
}
