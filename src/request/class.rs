//! Who is in the class, and at what levels they work.

use super::inputs::Inputs;
use super::{Request, kind, lists};
use crate::error::{Diagnostic, Result};
use crate::locale::Field;
use crate::options::{Level, Mix};

#[derive(Clone, Default)]
pub struct Class {
    pub roster: Vec<String>,
    /// That of the deck and the lesson.
    pub level: Level,
    pub mix: Mix,
}

impl Request {
    /// The levels that are named, or else the usual one.
    pub(super) fn levels(&self) -> Result<Vec<Level>> {
        Ok(self.read(Field::LEVEL, kind::several)?.unwrap_or(vec![Level::default()]))
    }
}

/// The deck's range and the options both depend on it, so it is read only the first time.
pub fn class(inputs: &mut Inputs) -> Result<Class> {
    if inputs.class.is_none() {
        inputs.class = Some(read(inputs)?);
    }
    Ok(inputs.class.clone().unwrap_or_default())
}

fn read(inputs: &mut Inputs) -> Result<Class> {
    let (request, named) = (inputs.request, inputs.request.levels()?);
    let usual = Level::shared_by(&named);
    let (roster, own_levels) = lists::roster(inputs)?;
    if own_levels.is_empty() {
        if named.len() > 1 && !roster.is_empty() {
            let note = Diagnostic::new("listlevel-everyone").with("field", Field::LEVEL_COLUMN);
            inputs.summary.extend(request.takes(Field::SETS).then_some(note));
        }
        let mix = if named.len() > 1 { Mix::Each(named) } else { Mix::None };
        return Ok(Class { roster, level: usual, mix });
    }
    let levels: Vec<Level> = own_levels.iter().map(|level| level.unwrap_or(usual)).collect();
    let [starter, core, extension] =
        Level::RISING.map(|level| levels.iter().filter(|&&own| own == level).count());
    let note = Diagnostic::new("listlevel-read").with("starter", starter).with("core", core);
    inputs.summary.push(note.with("extension", extension));
    Ok(Class { roster, level: Level::shared_by(&levels), mix: Mix::ByPupil(levels) })
}
