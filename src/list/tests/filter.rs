//! One class from a year's list, and names whose halves have unusual headings.

use super::*;

const YEAR: &str =
    "Name,Class\nAda Quill,7A\nBen Okoro,7B\nCleo Marsh,7 a\nDev Rana,\nEve Lund,7B\nFay Oak,10A\n";

fn only(condition: &str) -> Result<List> {
    crate::list::read(
        "a.csv",
        YEAR.as_bytes(),
        &HowToRead { only_where: Some(condition), ..reading(Roster) },
    )
}

#[test]
fn only_the_rows_asked_for_are_read() {
    for condition in ["Class=7A", "class = 7a", "B=7A"] {
        let list = only(condition).unwrap();
        assert_eq!(notes(&list).len(), 1);
        assert_noted(&list, "line 5 (“Dev Rana”)");
        assert_eq!(texts(Ok(list)), ["Ada Quill", "Cleo Marsh"]);
    }
    assert_eq!(texts(only("Class=")), ["Dev Rana"]);
    assert_eq!(only("Class=7B").unwrap().columns[1].values, ["7 a", "7A", "7B", "10A"]);
}

#[test]
fn no_match_is_an_error_that_lists_the_values() {
    assert_refused(only("Class=8C"), &["8C", "7A, 7B and 10A"]);
    assert!(proposals(only("Class=8C")).contains(&"Class=7B".into()));
    assert!(proposals(only("Form=7B")).contains(&"B=7B".into()));
    assert_refused(only("7A"), &["Class=7A"]);
}

#[test]
fn the_other_half_of_a_name_is_found_or_asked_for() {
    for headings in [
        "Surname,Pupil First and Middle",
        "Surname,First name as on register",
        "Surname at birth,First name",
    ] {
        assert_eq!(
            texts(roster(&format!("{headings}\nQuill,Ada\nOkoro,Ben\n"))),
            ["Ada Quill", "Ben Okoro"]
        );
    }
    let unsure = "Surname,First language,Called\nQuill,English,Ada\nOkoro,Igbo,Ben\n";
    assert_eq!(proposals(roster(unsure)), ["B+A", "C+A", "A"]);
    assert_noted(&roster("Surname,Parent first name\nQuill,Jo\n").unwrap(), "half of each name");
}
