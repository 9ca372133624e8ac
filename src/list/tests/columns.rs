//! The column that the user asks for.

use super::*;

const CAPITALS: &str = "Europe\n\nCountry,Capital city,ID\nFrance,Paris,fr\nItaly,Rome,it";

fn picked(csv: &str, column: &str) -> Result<List> {
    read("words.csv", csv.as_bytes(), Words, Some(column))
}

#[test]
fn a_heading_is_matched_in_any_case() {
    for column in ["Capital city", " CAPITAL CITY", "capital_city"] {
        assert_eq!(texts(picked(CAPITALS, column)), ["Paris", "Rome"]);
    }
    assert_eq!(texts(picked(CAPITALS, "id")), ["fr", "it"]);
    assert_eq!(texts(picked("Word,Meaning\ncat,purrs", "meaning")), ["purrs"]);
    assert_eq!(texts(picked("Animals\nName\nCat", "Name")), ["Cat"]);
    assert_eq!(texts(picked("C,C++\nmalloc,new", "c++")), ["new"]);
}

#[test]
fn a_letter_or_number_picks_by_position() {
    for column in ["b", "B", "2"] {
        assert_eq!(texts(picked("Word,Meaning\ncat,purrs", column)), ["purrs"]);
        assert_eq!(texts(picked("No.,Animal\n1,cat\n2,dog", column)), ["cat", "dog"]);
        assert_eq!(texts(picked("B,cat\n2,dog", column)), ["cat", "dog"]);
    }
    assert_noted(&picked(CAPITALS, "A").unwrap(), "line 3: “Country” was read as an entry");
}

#[test]
fn columns_can_be_joined() {
    assert_eq!(texts(picked("Lee,Ann\nRay,Bob", "B+A")), ["Ann Lee", "Bob Ray"]);
    assert_eq!(texts(picked("Cyfenw,Enw\nLee,Ann", "enw + cyfenw")), ["Ann Lee"]);
}

#[test]
fn a_column_that_is_not_there_gets_the_headings_and_a_near_miss() {
    assert_refused(picked(CAPITALS, "Contry"), &["line 3", "for \"Capital city\"", "did you mean"]);
    assert_eq!(proposals(picked(CAPITALS, "Contry")), ["Country", "A", "B", "C"]);
    for column in ["0", "4", "Z", "", "+", "Rome", "99999999999999999999"] {
        assert_refused(picked(CAPITALS, column), &["there is no column"]);
    }
    assert_eq!(proposals(picked("Name,name\na,b", "NAME")), ["A", "B"]);
}

#[test]
fn doubt_about_a_word_list_gets_a_message() {
    assert_eq!(proposals(words(CAPITALS)), ["A", "B", "C"]);
    assert_eq!(proposals(words("Word,Name\ncat,Tom")), ["A", "B"]);
    assert_eq!(proposals(words(&"a,b,c,d,e,f,g,h,i,j,k,l,m,n\n".repeat(2))).len(), 12);
    assert_refused(words("1066,Hastings\n1815,Waterloo"), &["cannot tell which column"]);
    assert_refused(words("cat\ndog\n1,000"), &["line 3", ".txt"]);
    assert_refused(words("cat\ndog\npig,1"), &["line 3"]);
    for first in ["", "l"] {
        assert_refused(words(&format!("{first},cat\n2,dog\n3,pig")), &["cannot tell which column"]);
    }
}
