//! A list as the user has corrected it, and as it is then saved.

use super::*;
use crate::list::{Corrections, checked};
use crate::options::Level;

const CLASS: &str =
    "Student,ID,Level\nPoints Possible,,\nAda King,7,3\nAlan Turing,8,\nEmy Noether,9,1\n";

fn corrected(csv: &str, reading: HowToRead, corrections: &Corrections) -> Result<List> {
    let reading = HowToRead { corrections: Some(corrections), ..reading };
    crate::list::read("class.csv", csv.as_bytes(), &reading)
}

fn key_of(csv: &str, reading: HowToRead, text: &str) -> String {
    let reading = HowToRead { is_for_review: true, ..reading };
    let rows = corrected(csv, reading, &Corrections::default()).unwrap().rows;
    rows.into_iter().find(|row| row.as_read == text).unwrap().key
}

fn with_levels() -> HowToRead<'static> {
    HowToRead { level_column: Some("level"), ..reading(Roster) }
}

fn corrections() -> Corrections {
    let key = |text| key_of(CLASS, with_levels(), text);
    Corrections {
        ticks: [(key("Points Possible"), true), (key("Ada King"), false)].into(),
        texts: [(key("Emy Noether"), [("Emy Noether".into(), "Emmy \"E\", Total".into())].into())]
            .into(),
        added: "Zed Late\n\nalan turing\n".into(),
        ..Corrections::default()
    }
}

#[test]
fn corrections_keep_the_files_own_lines_and_levels() {
    let list = corrected(CLASS, with_levels(), &corrections()).unwrap();
    assert_eq!(
        notes(&list),
        ["lines 2 and 4: no levels are given, so the class’s usual level is used"]
    );
    assert_eq!(list.levels, [None, None, Some(Level::Starter), None]);
    assert_eq!(
        texts(Ok(list)),
        ["Points Possible", "Alan Turing", "Emmy \"E\", Total", "Zed Late"]
    );
}

#[test]
fn ticks_outlast_another_column_and_new_lines() {
    let by_id = HowToRead { column: Some("ID"), ..reading(Roster) };
    let corrections = Corrections { added: String::new(), ..corrections() };
    let longer = format!("Register\n\n{CLASS}");
    assert_eq!(texts(corrected(&longer, by_id, &corrections)), ["Points Possible", "8", "9"]);
}

#[test]
fn a_row_at_fault_can_be_seen_and_unticked() {
    let (words, mut corrections) = ("Word\nowl\nfox\nowl\n", Corrections::default());
    assert_refused(corrected(words, reading(Words), &corrections), &["lines 2 and 4"]);
    corrections.ticks.insert(key_of(words, reading(Words), "owl"), false);
    assert_eq!(texts(corrected(words, reading(Words), &corrections)), ["fox", "owl"]);
}

#[test]
fn a_saved_list_reads_back_whole_even_after_a_spreadsheet() {
    let list = corrected(CLASS, with_levels(), &corrections()).unwrap();
    let again = crate::list::read("class.csv", &checked::write(&list), &with_levels()).unwrap();
    assert!(again.headings.is_empty() && again.levels == list.levels);
    assert_eq!(texts(Ok(again)), texts(Ok(list)));

    let pairs = HowToRead { takes_pairs: true, ..reading(Words) };
    let list = crate::list::read("pairs.csv", b"Romeo,Juliet\nsalt,pepper\n", &pairs).unwrap();
    let again = crate::list::read("pairs.csv", &checked::write(&list), &pairs).unwrap();
    assert_eq!(Vec::from_iter(again.mates.iter().map(|it| &it.text)), ["Juliet", "pepper"]);
    assert_eq!(texts(Ok(again)), ["Romeo", "salt"]);

    for saved in
        ["\"cardgen list\"\r\n\"Total\"\r\n\"Ada\"\r\n", "cardgen list;level\nTotal;core\nAda;\n"]
    {
        assert_eq!(texts(roster(saved)), ["Total", "Ada"]);
    }
}
