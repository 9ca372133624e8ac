//! Rosters in the shapes that school systems export, and the names that only look like faults.

use super::*;

const PUPILS: [&str; 2] = ["Ann Lee", "Bob Ray"];

#[test]
fn headings_are_known_in_several_languages_and_as_questions() {
    for header in [
        "What is your name?",
        "What's your full name? (as on the register)",
        "Please enter your first and last name",
        "Name (Original Name)",
        "First name / Last name",
        "LastFirst",
        "1. What is your name?",
        "Nombre del alumno/a",
        "Apellidos y Nombre(s)",
        "¿Cómo te llamas?",
        "Nom et prénom de l'élève",
        "Schüler*in",
        "Name des Schülers",
        "Vor- und Nachname",
        "Cognome e nome",
        "Nome do(a) aluno(a)",
        "Naam leerling",
        "Nazwisko i imię ucznia",
        "ADI SOYADI",
    ] {
        let table = format!("Nr;{header};x\n1;Ann Lee;y\n2;Bob Ray;z");
        assert_eq!(texts(roster(&table)), PUPILS, "{header}");
    }
    for header in [
        "Name (Last);Name (First)",
        "STUDENTS.Last_Name;STUDENTS.First_Name",
        "What is your surname?;What is your first name?",
        "Apellido(s);Nombre",
        "Nom de famille;Prénom",
        "Nom de l'élève;Prénom de l'élève",
        "Name;Rufname",
        "Cognome;Nome",
        "Sobrenome;Nome",
        "Achternaam;Roepnaam",
        "Nazwisko;Imię",
    ] {
        assert_eq!(texts(roster(&format!("{header}\nLee;Ann\nRay;Bob"))), PUPILS, "{header}");
    }
}

#[test]
fn a_name_is_read_whole() {
    for (table, name) in [
        ("Apellido 1,Apellido 2,Nombre\nde la Torre,Gil,José Luis", "José Luis de la Torre Gil"),
        ("Paterno,Materno,Nombres\nToro,,Ana", "Ana Toro"),
        ("Naam,Tussenv.,Voornaam\nHof,van 't,Sem", "Sem van 't Hof"),
        ("Voornamen,Roepnaam,Voorvoegsel,Achternaam\nMaria Anna,Mia,de,Wit", "Mia de Wit"),
        ("Nombre completo,Primer apellido,Segundo apellido\nAna Toro Gil,Toro,Gil", "Ana Toro Gil"),
        ("No.,Alumno,,,Grupo\n1,Toro,Gil,Ana,3B", "Toro Gil Ana"),
        ("Apellidos,,Nombre\nToro,Gil,Ana", "Ana Toro Gil"),
        ("Name,,Class\nFirst,Last,\nAnn,Lee,7B", "Ann Lee"),
        ("Name,,Class\nAnn Lee,absent,7B", "Ann Lee"),
        ("name,givenName,sn\nalee,Ann,Lee", "Ann Lee"),
        ("name,First name\nalee,Ann", "Ann"),
        ("name,surname\nann,lee", "ann lee"),
        ("name,displayName\nalee,Ann Lee", "Ann Lee"),
        ("name,Full name\nann.lee,Ann Lee", "Ann Lee"),
        ("ID,Email,Name,What is your name?\n1,anonymous,,Ann Lee", "Ann Lee"),
        ("ID,Email,Name,What is your name?\n1,a@example.org,Ann Lee,Annie Lee", "Ann Lee"),
        ("Nombre del padre,Nombre del alumno\nLuis Toro,Ana Toro", "Ana Toro"),
    ] {
        assert_eq!(texts(roster(table)), [name], "{table:?}");
    }
    assert_noted(&roster("Forename,Surname at birth\nAnn,Lee").unwrap(), "half of each name");
    assert_noted(&roster("name,Class\nann.lee,7B").unwrap(), "logins");
    assert_noted(&roster("Name,,Class\nAnn,Lee,7B").unwrap(), "column B has no heading");
}

#[test]
fn rows_that_are_no_pupil_are_passed_over_and_named() {
    for (table, left_out) in [
        (
            "Student,ID,Quiz\n,,Manual Posting\n  Points Possible,,20\nAnn Lee,1,7\nBob Ray,2,8\nTest Student,9,",
            &[2, 3, 6][..],
        ),
        ("LastName,FirstName,ID\nPoints Possible,,\nLee,Ann,1\nRay,Bob,2\nStudent,Test,9", &[2, 5]),
        (
            "Last Name,First Name,Email,Quiz\nDate,,,5 Sep\nPoints,,,10\nClass average,,,7\nLee,Ann,a@b.c,7\nRay,Bob,d@b.c,7",
            &[2, 3, 4],
        ),
        (
            "Name,Quiz\nOut of,20\nAnn Lee,7\nBob Ray,9\nMean,8\nMax,9\nMin,7\nStd. dev.,1",
            &[2, 5, 6, 7, 8],
        ),
        ("Name,Mon\nAnn Lee,/\nBob Ray,A\n\nPresent,1\nAbsent,1", &[5, 6]),
        (
            "Name,Reg\nAnn Lee,7B\nBob Ray,7B\nBoys: 1 Girls: 1\nPage 1 of 1\nNumber of pupils,2",
            &[4, 5, 6],
        ),
        ("Name,Reg\nAnn Lee,7B\nBob Ray,7B\nMales,1\nFemales,1", &[4, 5]),
        ("Élèves;Note\nAnn Lee;12\nBob Ray;14\nMoyenne de la classe;13", &[4]),
        ("Name;Vorname;Note\nLee;Ann;1\nRay;Bob;2\nDurchschnitt;;1,5", &[4]),
        ("Nr;Uczeń;Ocena\n1;Ann Lee;4\n2;Bob Ray;5\n;Średnia klasy;4,5", &[4]),
        ("Alumno,Nota\nAnn Lee,7\nBob Ray,9\nMedia,8", &[4]),
        ("No.,Name\n,Red table\n1,Ann Lee\n,Blue table\n1,Bob Ray", &[2, 4]),
        ("No.,Name\nMALE,\n1,Ann Lee\nFEMALE,\n1,Bob Ray", &[2, 4]),
        ("Mrs Ray's class\nAnn Lee\nBob Ray", &[1]),
        ("Name,In,Out\nAnn Lee,a,b\nBob Ray,a,b\n\nName,In,Out,Role\nAnn Lee,a,b,c", &[5, 6]),
        ("Name\nGroup A\nAnn Lee\nGroup B\nBob Ray", &[2, 4]),
        ("Class 7B\nOtters:\nAnn Lee\nBob Ray\n-----", &[1, 2, 5]),
        ("Forename,Surname\nAnn,Lee\nBob,Ray\n0,0\n0,0\n0,0\n#REF!,#REF!", &[4, 5, 6, 7]),
        ("Ann Lee\nBob Ray\n0\n0\n0\n2", &[3, 4, 5, 6]),
        ("Name,Email,Joined\nAnn Lee,a@b.c,9:00\nBob Ray,d@b.c,9:01\nAnn Lee,a@b.c,9:20", &[4]),
        ("Student #,Name\n1,Ann Lee\n1,Ann Lee\n2,Bob Ray", &[3]),
        (
            "Name,Join,Role\nAnn Lee,9:00,x\nBob Ray,9:00,x\n\n3. Activities\nName,Leave\nAnn Lee,9:30",
            &[5, 6, 7],
        ),
        ("Name,Email,Quiz\nAnn Lee,a,1\nBob Ray,b,2\n\nRole,Name,Phone\nCook,May Ray,x1", &[5, 6]),
        ("Name,Quiz 1\nAnn Lee,7\n\nName,Quiz 2\nBob Ray,8", &[4]),
    ] {
        let list = roster(table).unwrap();
        let passed_over = list.passed_over.iter().filter(|row| row.1.id() != "listrow-headings");
        assert_eq!(Vec::from_iter(passed_over.map(|row| row.0.line)), left_out, "{table:?}");
        left_out.iter().for_each(|line| assert_noted(&list, &format!("{line} (“")));
        assert_eq!(texts(Ok(list)), PUPILS, "{table:?}");
    }
}

#[test]
fn a_pupil_is_kept_whatever_their_name() {
    let names = ["Page", "Mark", "Mean", "Date", "Test", "Max", "Min", "Given", "Adi", "Suma"];
    for name in names.into_iter().chain(["Max Page", "Jo List", "Tom Child", "A. Smith", "Reg Lee"])
    {
        for table in [
            "{}\nAnn\nBob",
            "Ann Lee\n{}\nBob Ray",
            "Name\nAnn Lee\nBob Ray\n{}",
            "Name,Quiz\nAnn,7\nBob,8\n{},9",
            "Name,Quiz\nAnn Lee,7\n{},9\nBob Ray,8",
            "Name,Class\n{},7B\nAnn Lee,7B\nBob Ray,7B",
            "Name,ID\n{},1\nAnn Lee,2\nBob Ray,3",
        ] {
            let found = texts(roster(&table.replace("{}", name)));
            assert!(found.len() == 3 && found.contains(&name.into()), "{name} in {table:?}");
        }
    }
    for list in ["Pupil 1\nPupil 2", "Student A\nStudent E", "1001\n1002", "Table 1\nTable 2"] {
        assert_eq!(texts(roster(list)).join("\n"), list);
    }
}

#[test]
fn namesakes_are_two_pupils_unless_they_share_an_id() {
    for table in [
        "Name,ID\nAnn Lee,1\nAnn Lee,2\nBob Ray,3",
        "Name,Class\nAnn Lee,7B\nAnn Lee,7B\nBob Ray,7B",
        "Name,Email\nAnn Lee,anonymous\nAnn Lee,anonymous\nBob Ray,anonymous",
    ] {
        let list = roster(table).unwrap();
        assert_noted(&list, "line 3 (“Ann Lee”): this repeats an earlier name");
        assert_eq!(list.entries.len(), 3);
    }
}

#[test]
fn a_row_in_doubt_is_kept_and_named() {
    for (table, note) in [
        ("Name,Role\nMay Ray,Organiser\nAnn Lee,Attendee", "line 2 (“May Ray”)"),
        ("Name,Quiz\nAnn,7\nBob,8\nMax,8", "line 4 (“Max”)"),
        ("Name,Quiz\nOtters\nAnn Lee,7\nBob Ray,8", "line 2 (“Otters”)"),
        ("Red Group\nAnn Lee\nBob Ray", "line 1 (“Red Group”)"),
        ("Ann Lee\nOTTERS\nBob Ray", "line 2 (“OTTERS”)"),
    ] {
        assert_noted(&roster(table).unwrap(), &format!("{note}: this was read as"));
    }
}
