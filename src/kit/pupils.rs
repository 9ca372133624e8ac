//! Whom the worksheets are for.

use std::collections::HashMap;

use crate::basics::limits::MAX_PUPILS;
use crate::options::Mix;
use crate::prelude::*;

#[derive(Clone)]
pub enum Pupil {
    /// `occurrence` counts from 1 among pupils of the same name.
    Named {
        name: String,
        occurrence: usize,
    },
    Version {
        letters: String,
    },
}

impl Pupil {
    /// What their questions depend on, besides the seed. Their place in the list is no part of it.
    pub fn identity(&self) -> String {
        match self {
            Self::Named { name, occurrence } => format!("pupil {occurrence} {name}"),
            Self::Version { letters } => format!("version {letters}"),
        }
    }
}

/// The roster, or without one as many lettered versions as there are sets.
pub fn pupils(options: &Options) -> Result<Vec<Pupil>> {
    let count =
        if options.roster.is_empty() { options.sets as usize } else { options.roster.len() };
    if count > MAX_PUPILS {
        return Err(Error::refusal("deck-too-many-pupils")
            .with("count", count)
            .about(if options.roster.is_empty() { Field::SETS } else { Field::ROSTER })
            .advise(Hint::new("deck-year-at-a-time").with("most", MAX_PUPILS)));
    }
    if options.roster.is_empty() {
        return Ok((0..count).map(|index| Pupil::Version { letters: lettered(index) }).collect());
    }
    let mut seen = HashMap::new();
    let named = |name: &String| {
        let occurrence = *seen.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        Pupil::Named { name: name.clone(), occurrence }
    };
    Ok(options.roster.iter().map(named).collect())
}

/// Each worksheet to be set: whom it is for, at what level, and in what size if they have their own.
pub fn seats(options: &Options) -> Result<Vec<(Pupil, Level, Option<f64>)>> {
    let pupils = &pupils(options)?;
    let wanted = || (0..pupils.len()).filter(|&place| options.wants_pupil(place));
    let seat = |place: usize, level| (pupils[place].clone(), level, options.size_for(place));
    let everyone_at = |level| wanted().map(move |place| seat(place, level));
    Ok(match &options.mix {
        Mix::ByPupil(levels) => wanted().map(|place| seat(place, levels[place])).collect(),
        Mix::None | Mix::Each(_) => options.levels().into_iter().flat_map(everyone_at).collect(),
    })
}

/// Whether a class with no names has several levels, and so is supposed to be shared among them.
pub fn is_split_evenly(options: &Options) -> bool {
    matches!(options.mix, Mix::Each(_)) && options.roster.is_empty()
}

/// How many pupils need a level in a size of text.
pub fn count_at(level: Level, size: Option<f64>, options: &Options) -> Result<usize> {
    let count = seats(options)?.iter().filter(|seat| (seat.1, seat.2) == (level, size)).count();
    let levels = options.levels();
    let place = levels.iter().position(|&each| each == level).unwrap_or(0);
    // Whoever has a size of their own must have it at whichever level they are given.
    let is_shared = matches!(options.mix, Mix::Each(_)) && size.is_none() && count > 0;
    Ok(if is_shared { (count + place) / levels.len() } else { count })
}

/// Whom a worksheet is for.
pub struct Seat<'a> {
    pub pupil: &'a Pupil,
    pub options: &'a Options,
}

impl Options {
    /// The seed and a letter for the level, which tells a child nothing.
    pub(crate) fn sheet_code(&self, level: Level) -> Saying {
        let letter = match level {
            Level::Starter => 'R',
            Level::Core => 'K',
            Level::Extension => 'M',
        };
        self.lang.say("verbatim").with("text", format!("{}{letter}", self.seed))
    }

    /// A level's name and its code, for the teacher.
    pub(crate) fn level_name(&self, level: Level) -> Saying {
        self.lang.say("answers-level").with("level", level).with("code", self.sheet_code(level))
    }
}

impl Seat<'_> {
    /// What it is labelled with, on the sheet and in the key.
    pub fn label(&self) -> String {
        let lang = self.options.lang;
        match self.pupil {
            Pupil::Named { name, occurrence: 1 } => name.clone(),
            Pupil::Named { name, occurrence } => {
                lang.say("worksheet-namesake").with("name", name).with("count", occurrence).text()
            }
            Pupil::Version { letters } => {
                lang.say("worksheet-version").with("letters", letters).text()
            }
        }
    }

    pub fn is_named(&self) -> bool {
        matches!(self.pupil, Pupil::Named { .. })
    }

    pub fn foot(&self) -> Saying {
        let code = self.options.sheet_code(self.options.level);
        self.options.lang.say("worksheet-title").with("code", code).with("pupil", self.label())
    }
}

/// It gets as many lines to write on.
pub fn marks_for_a_reason(level: Level) -> u8 {
    match level {
        Level::Starter => 1,
        Level::Core => 2,
        Level::Extension => 3,
    }
}
