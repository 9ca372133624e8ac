//! The app shows one page of a lesson before the rest is planned. It must be the plan's own page.

use std::collections::{BTreeMap, BTreeSet};

use cardgen::__app::glance;

use crate::support::*;

#[test]
fn a_page_made_alone_is_the_same_as_in_its_pack() {
    let class = "Name,Level,Print\nAda,3,24\nAlan,1,\nEmmy,2,\n";
    let files = BTreeMap::from([("class.csv".into(), class.into())]);
    let mut made_alone = BTreeSet::new();
    for options in [
        "--max 15 --roster class.csv --level-column Level --text-size-column Print --ink black",
        "--scheme base3 --max 8 --sets 2 --level starter,core --duplex long-edge",
        "--trick force --sets 2",
    ] {
        let request = request_of(&format!("pack classroom {options}"));
        let plan = cardgen::plan(&request, &files).unwrap();
        for edition in plan.editions().iter().filter(|edition| edition.level.is_none()) {
            for page in BTreeSet::from([0, edition.publication.page_count() - 1]) {
                let Some(alone) = glance(&request, &files, &edition.part, page) else { continue };
                let in_the_pack = edition.publication.svg(page).unwrap();
                assert!(alone == in_the_pack, "{options}: {} page {page}", edition.part);
                made_alone.insert(edition.part.clone());
            }
        }
    }
    let expected = "answers blank-cards cards display exit-ticket handout marking-grid poster slides take-home worksheets";
    assert_eq!(Vec::from_iter(made_alone).join(" "), expected);
}
