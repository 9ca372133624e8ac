//! Finding pupils' names among the columns that schools export.

use super::*;

#[test]
fn the_pupils_name_is_found_and_nobody_elses() {
    for table in [
        "First name,Surname\nAnn,Lee",
        "Last Name,First Name\nLee,Ann",
        "id,last_name,first_name,email\n7,Lee,Ann,a@example.org",
        "Family name;Given name(s);Middle name\nLee;Ann;May",
        "First Name [Required],Last Name [Required]\nAnn,Lee",
        "Legal surname,Legal forename,Preferred name\nLee,Annabel,Ann",
        "Legal surname,Legal forename,Preferred name\nLee,Ann,",
        "Surname,Forename,Preferred name\nLee,Annabel,Ann Lee",
        "Legal Surname,Preferred Surname,Forename (preferred)\nLeigh,Lee,Ann",
        "Parent name,Pupil,Class\nMay Ray,Ann Lee,7B",
        "Parent First Name,Parent Last Name,Student First Name,Student Last Name\nMay,Ray,Ann,Lee",
        "First name,Last name,Child's first name,Child's last name\nMay,Ray,Ann,Lee",
        "Student name,First name,Last name\nAnn Lee,May,Ray",
        "Student name,First name,Last name\n\"Lee, Ann\",Ann,Lee",
        "Student ID,Student #,Name of student,Username,Class name\n7,7,Ann Lee,alee,7B",
        "Student,Name\nS1001,Ann Lee",
        "Student,Forename,Surname,Known as\nS1001,Ann,Lee,",
        "Name,Pupil name\nMay Ray,Ann Lee",
        "Name,Surname\nAnn,Lee",
        "Name,Surname\nAnn Lee,Lee",
        "Name,Preferred name\nAnn Lee,Nan",
        "Nom;Prénom\nLee;Ann",
        "Pupil,,Parent,\nForename,Surname,Forename,Surname\nAnn,Lee,May,Ray",
        "Name:,Class 7B\nPupils,1\n\nName,Class\nAnn Lee,7B",
        "Pupils\nName\nAnn Lee",
        "Name,Meaning\nAnn Lee,Student",
        "Name,Mark\nAnn Lee,7\nName,Mark\nTotal,7\nPrinted 1 May 2025",
        "1001,Ann Lee",
    ] {
        assert_eq!(texts(roster(table)), ["Ann Lee"], "{table:?}");
    }
}

#[test]
fn the_headings_used_are_given_in_reading_order() {
    let list = roster("Surname,Forename,Preferred name\nLee,Ann,\nRay,Bob,").unwrap();
    assert_eq!(list.headings, ["Forename", "Surname"]);
}

#[test]
fn real_names_are_not_mistaken_for_faults() {
    let table = "Surname,Forename\nLee,Ann\nLee,Ann\nLee,Lee\nLee,Mary Lee\nPage,Jo\nParent,Luc";
    assert_eq!(
        texts(roster(table)),
        ["Ann Lee", "Ann Lee", "Lee Lee", "Mary Lee Lee", "Jo Page", "Luc Parent"]
    );
}

#[test]
fn doubtful_rows_are_read_and_pointed_out() {
    let list = roster("Forename,Surname\nAnn,Lee\nSukarno,").unwrap();
    assert_noted(&list, "line 3 (“Sukarno”): this has only part of a name");
    assert_eq!(texts(Ok(list)), ["Ann Lee", "Sukarno"]);
    assert_refused(roster("Surname,Enw\nLee,Ann"), &["half of each name", "Ann Lee"]);
}

#[test]
fn doubt_gets_a_message() {
    assert_eq!(proposals(roster("Name,ID,Name\nAnn,1,May")), ["A", "C"]);
    assert_eq!(proposals(roster("Lee,Ann\nRay,Bob")), ["A", "B", "B+A"]);
    assert_refused(roster("Lee,Ann\nRay,Bob"), &["line 1", "for \"Ann\"", "\"Ann Lee\""]);
    assert_refused(roster("Ann,Student\nBob,Student"), &["cannot tell which column"]);
    assert_refused(
        roster("Parent name,Email\nMay Ray,m@example.org"),
        &["cannot tell which column"],
    );
    assert_refused(roster("Parent name\nMay Ray"), &["line 1", "not with pupils' names"]);
    assert_refused(roster("ID,Email\n7,a@example.org"), &["line 1", "not with pupils' names"]);
    assert_refused(roster("Class,Name\n7B,Lee, Ann"), &["line 2", "more fields than headings"]);
}
