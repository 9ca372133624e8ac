//! Who is in the class, and at what levels they work.

use super::inputs::{Class, Inputs};
use super::lists;
use crate::kit::pupils::{Pupil, Seat, pupils};
use crate::list::{self, List};
use crate::options::Mix;
use crate::prelude::*;
use crate::request::Request;
use crate::request::choices::kind;

impl Request {
    /// The levels that are named, or else the usual one.
    pub(crate) fn levels(&self) -> Result<Vec<Level>> {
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
    let List { entries, levels: own_levels, sizes: text_sizes, .. } = lists::roster(inputs)?;
    let roster = lists::texts(&entries);
    if own_levels.is_empty() {
        if named.len() > 1 && !roster.is_empty() {
            let note = Diagnostic::new("listlevel-everyone").with("field", Field::LEVEL_COLUMN);
            inputs.summary.extend(request.takes(Field::SETS).then_some(note));
        }
        let mix = if named.len() > 1 { Mix::Each(named) } else { Mix::None };
        return Ok(Class { roster, text_sizes, level: usual, mix });
    }
    let levels: Vec<Level> = own_levels.iter().map(|level| level.unwrap_or(usual)).collect();
    let [starter, core, extension] =
        Level::RISING.map(|level| levels.iter().filter(|&&own| own == level).count());
    let note = Diagnostic::new("listlevel-read").with("starter", starter).with("core", core);
    inputs.summary.push(note.with("extension", extension));
    Ok(Class { roster, text_sizes, level: Level::shared_by(&levels), mix: Mix::ByPupil(levels) })
}

/// The places on the roster of the pupils who are asked for, by the labels on their sheets.
pub fn only(request: &Request, options: &Options) -> Result<Option<Vec<usize>>> {
    if !request.has(Field::ONLY) {
        return Ok(None);
    }
    let label = |pupil: &Pupil| Seat { pupil, options }.label();
    let labels = Vec::from_iter(pupils(options)?.iter().map(label));
    let place = |asked: &String| {
        let (exact, key) = (labels.iter().position(|label| label == asked), list::key(asked));
        let alike = || labels.iter().position(|label| !key.is_empty() && list::key(label) == key);
        exact.or_else(alike).ok_or_else(|| {
            let error = Error::refusal("request-no-such-pupil").with("name", asked);
            let error = error.advise_each(names::did_you_mean(asked, &labels));
            error.advise(Hint::omit(Field::ONLY)).about(Field::ONLY)
        })
    };
    request.values(Field::ONLY).iter().map(place).collect::<Result<_>>().map(Some)
}
