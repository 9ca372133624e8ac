//! The slides on paper. `tests/browser/slides.test.js` drives the web page.

use crate::support::*;

fn check(ws: &Workspace, scheme: &str) {
    let slides = ws.pages(&format!("pdf slides {scheme}"));
    let lesson = html_text(&ws.text(&format!("html lesson --sets 1 {scheme}")));
    let stage = |name: &str| numbers_in(lesson.split(name).nth(1).unwrap());
    let (explained, last) =
        (stage("Explain:")[1] as usize, stage("Finish the worksheet:")[2] as usize);
    assert_eq!(last, slides.len(), "{scheme}");

    for (slide, number) in slides.iter().zip(1..) {
        assert_near(slide.size.width / slide.size.height, 16.0 / 9.0, 1e-4);
        let screen = slide.size.to_rect();
        assert!(slide.words.iter().all(|word| screen.contains_rect(word.ink)), "{scheme} {number}");
        let text = slide.text().to_lowercase();
        let tells =
            ["key", "add", "multiply", "+", "×", "half", "odd"].iter().any(|it| text.contains(it));
        assert!(number >= explained || !tells, "{scheme} {number}: {text}");
        assert!(number != explained || tells, "{scheme} {number}: {text}");
    }

    let deck = ws.json(&format!("show {scheme}"));
    for (card, slide) in deck["cards"].as_array().unwrap().iter().zip(&slides[1..]) {
        let groups = card["groups"].as_array().unwrap().iter();
        let mut members =
            numbers_in(&String::from_iter(groups.map(|group| group["members"].to_string())));
        members.sort_unstable();
        let mut shown = numbers_in(&slide.text());
        // Their keys come first, though they are not the smallest.
        if is_signed_or_modular(scheme) {
            shown.sort_unstable();
        }
        assert_eq!(shown, members, "{scheme}");
    }

    // The working of the lesson plan's example arrives a term at a time.
    let sum = lesson.split("For example").nth(1).unwrap().split('*').nth(1).unwrap();
    let secret = format!("= {}", numbers_in(sum).pop().unwrap());
    let texts = Vec::from_iter(slides.iter().map(Page::text));
    let grows = |pair: &[String]| pair[1].starts_with(&pair[0]) && pair[1] != pair[0];
    assert!(
        texts.windows(4).any(|steps| steps[3].ends_with(&secret) && steps.windows(2).all(grows)),
        "{scheme}"
    );
}

#[test]
fn slides_show_each_card_whole_and_keep_the_method_until_the_plan_reaches_it() {
    let ws = Workspace::new();
    ["", "--scheme hamming", "--scheme base4 --colour"]
        .iter()
        .for_each(|scheme| check(&ws, scheme));
}

#[test]
#[ignore = "takes a while; .ci/run runs it"]
fn so_they_do_for_every_kind_of_scheme() {
    let ws = Workspace::new();
    kinds_of_scheme().iter().for_each(|scheme| check(&ws, scheme));
}

#[test]
fn a_deck_too_large_for_a_slide_still_has_a_lesson() {
    let ws = Workspace::new();
    let made = ws.run("pdf slides --max 5000");
    assert!(made.stderr.contains("too large to show on the slides"));
    assert!(
        read_pdf(&ws.read(made.stdout.trim())).iter().any(|slide| slide.text().contains(" + "))
    );
}
