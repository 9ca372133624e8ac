//! What the kit gives a trick that asks for nothing special.

use std::collections::BTreeMap;

use crate::{Field, Plan, Request, Result, plan};

fn make(what: &str) -> Result<Plan> {
    plan(&Request::new(what).with(Field::ANIMALS, 4), &BTreeMap::new())
}

/// Every file is drawn, to be sure that it can be.
fn files(what: &str) -> String {
    let plan = make(what).unwrap();
    assert!(plan.outputs().iter().all(|output| output.render().is_ok_and(|it| it.len() > 500)));
    Vec::from_iter(plan.outputs().iter().map(|output| output.name())).join(" ")
}

fn text(what: &str) -> String {
    String::from_utf8(make(what).unwrap().outputs()[0].render().unwrap()).unwrap()
}

#[test]
fn its_own_field_brings_its_cards_with_backs() {
    assert_eq!(files("pdf"), "tap-4-cards.pdf");
    assert_eq!(make("pdf").unwrap().outputs()[0].page_count(), 2);
    let shown = Request::new("show").with(Field::TRICK, "tap").with(Field::JSON, true);
    let shown = plan(&shown, &BTreeMap::new()).unwrap().outputs()[0].render().unwrap();
    let shown: serde_json::Value = serde_json::from_slice(&shown).unwrap();
    assert_eq!((&shown["trick"], &shown["cards"][5]), (&"tap".into(), &"elephant".into()));
}

#[test]
fn it_gets_a_lesson() {
    assert_eq!(
        files("pack classroom"),
        "lesson.pdf to-print.pdf slides.pdf slides.html cards.pdf worksheets.pdf answers.pdf marking-grid.pdf \
         exit-ticket.pdf exit-ticket-key.pdf"
    );
    let guide = text("html lesson");
    assert!(guide.contains("Tap any two cards") && guide.contains("marking-grid"));
    assert!(text("html worksheet").contains("How many taps find the"));
}

#[test]
fn it_gets_props() {
    let props = "cards.pdf cards-cut.svg crib.pdf script.pdf envelope.pdf envelope-cut.svg";
    assert_eq!(files("pack magician"), props);
}

#[test]
fn a_part_that_it_lacks_is_refused_with_those_that_it_has() {
    let request = Request::new("pdf poster").with(Field::TRICK, "tap");
    let error = plan(&request, &BTreeMap::new()).unwrap_err();
    assert!(error.hints()[0].contains("cards, worksheet, answers"), "{:?}", error.hints());
}
