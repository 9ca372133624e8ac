//! What a column's heading means.
//!
//! A heading must be known as a whole, so that `Parent first name` and `Student ID` are never taken for a name.

use unicode_normalization::UnicodeNormalization;

use super::Purpose;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Word,
    /// Marks a word list only when nothing better does: `Term` may be the school term, and `Item` a number.
    Item,
    FullName,
    FirstName,
    /// A first name that some schools fill in only where it differs, and others fill with the whole name.
    KnownAs,
    Surname,
}

/// Which version of a name a column holds, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    Legal,
    Usual,
    Preferred,
}

#[derive(Clone, Copy)]
pub struct Heading {
    pub role: Meaning,
    pub version: Version,
    /// Whether it says that the name is the pupil's.
    pub names_pupil: bool,
}

const LONGEST_HEADING_BYTES: usize = 200;

const PUPILS: &str =
    "pupils pupil students student children childs child learners learner candidates candidate";
const ROLES: [(Meaning, &str); 6] = [
    (
        Meaning::Word,
        "word words wordlist spellinglist spelling spellings spellingword spellingwords \
         keyword keywords vocabulary vocab",
    ),
    (Meaning::Item, "item items entry entries term terms phrase phrases label labels"),
    (
        Meaning::FullName,
        "name names fullname fullnames displayname nameof firstandlastname firstnamelastname forenamesurname \
         surnameforename surnamefirstname lastnamefirstname lastfirst namelastfirst \
         nom nombre nome naam nomcomplet nombrecompleto eleve schuler alumno",
    ),
    (
        Meaning::FirstName,
        "firstname firstnames forename forenames givenname givennames christianname first given fname \
         prenom vorname voornaam",
    ),
    (Meaning::KnownAs, "knownas goesby"),
    (
        Meaning::Surname,
        "surname surnames lastname lastnames familyname secondname last lname \
         nomdefamille nachname familienname achternaam apellido apellidos cognome",
    ),
];
const OTHER_PEOPLE: &str = "parents parent guardians guardian carers carer mothers mother fathers father teachers \
                            teacher tutor staff emergencycontact contacts contact";
const OTHER_DETAILS: &str = "class classname form reg group year yeargroup grade house id upn admissionnumber username \
                             email emailaddress address phone gender dob dateofbirth";

/// A heading without its case, accents, spaces and punctuation, so that `first_name` equals `First Name`.
pub fn key(text: &str) -> String {
    if text.len() > LONGEST_HEADING_BYTES {
        return String::new();
    }
    text.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn recognise(text: &str, purpose: Purpose) -> Option<Heading> {
    // `Pupil #` heads a number, and `<name>` is an entry.
    if text.contains(['#', '№', '<', '=']) {
        return None;
    }
    let key = key(text);
    let mut core = key.as_str();
    take_affix(&mut core, "required");
    let mut names_pupil = take_affix(&mut core, PUPILS);
    let version = if take_affix(&mut core, "preferred chosen") {
        Version::Preferred
    } else if take_affix(&mut core, "legal official") {
        Version::Legal
    } else {
        Version::Usual
    };
    names_pupil |= take_affix(&mut core, PUPILS);
    let role = match core {
        "" if names_pupil => Meaning::FullName,
        "name" if version == Version::Preferred => Meaning::KnownAs,
        _ => ROLES.iter().find(|(_, keys)| is_among(core, keys))?.0,
    };
    let version = if role == Meaning::KnownAs { Version::Preferred } else { version };
    let fits = purpose == Purpose::Words || !matches!(role, Meaning::Word | Meaning::Item);
    fits.then_some(Heading { role, version, names_pupil })
}

/// Whether this heads something that a roster holds besides pupils' names.
pub fn is_other_detail(text: &str) -> bool {
    let key = key(text);
    let mut core = key.as_str();
    let mut is_other_person = false;
    while take_affix(&mut core, OTHER_PEOPLE) {
        is_other_person = true;
    }
    if is_other_person && (is_among(core, "details information") || core.is_empty()) {
        return true;
    }
    take_affix(&mut core, PUPILS);
    is_among(core, OTHER_DETAILS) || (is_other_person && recognise(core, Purpose::Roster).is_some())
}

fn is_among(key: &str, keys: &str) -> bool {
    keys.split(' ').any(|known| known == key)
}

/// Removes one of the words from either end of a key, and says whether there was one.
fn take_affix(key: &mut &str, words: &str) -> bool {
    let rest =
        words.split(' ').find_map(|word| key.strip_prefix(word).or_else(|| key.strip_suffix(word)));
    *key = rest.unwrap_or(key);
    rest.is_some()
}
