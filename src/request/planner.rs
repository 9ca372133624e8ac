//! From a request to its plan.

use super::choices::target::{Question, Target};
use super::input::fonts;
use super::input::inputs::Inputs;
use super::making::printing;
use super::{Files, Plan, Request};
use crate::error::{Error, Hint, Result};

/// Checks a request, reads the files that it names, and lays out what it asks for.
///
/// ```
/// use std::collections::BTreeMap;
///
/// use cardgen::{Field, Request, plan};
///
/// let request = Request::new("pdf").with(Field::SCHEME, "base4").with(Field::COLOUR, true);
/// let plan = plan(&request, &BTreeMap::new())?;
/// assert_eq!(plan.outputs()[0].name(), "base4-colour-1-63-cards.pdf");
/// assert!(plan.outputs()[0].render()?.starts_with(b"%PDF"));
/// # Ok::<(), cardgen::Error>(())
/// ```
pub fn plan(request: &Request, files: &dyn Files) -> Result<Plan> {
    let mut plan = attempt(request, files).map_err(|error| {
        let fault = error.diagnostic().clone();
        // Of two faults, the second shows only once the first is mended.
        let mends = |changed: &Request, hint: &Hint| {
            let Err(next) = attempt(changed, files) else { return true };
            let (field, changes) = (next.diagnostic().field(), hint.changes());
            let is_its_doing = changes.iter().any(|change| Some(change.field) == field);
            next.diagnostic().id() != fault.id() && !is_its_doing
        };
        let tried = request.with_tried_hints(fault.clone(), mends);
        error.amended(|untried| if tried.hints().is_empty() { untried } else { tried })
    })?;
    for remark in plan.warnings.iter_mut().chain(&mut plan.summary) {
        *remark = request.with_tried_hints(remark.clone(), |it, _| attempt(it, files).is_ok());
    }
    Ok(plan)
}

fn attempt(request: &Request, files: &dyn Files) -> Result<Plan> {
    let target = request.check()?;
    let (fonts, class, summary, warnings) = Default::default();
    let mut inputs = Inputs { request, target, files, fonts, class, summary, warnings };
    let fitting = |diagnostic| request.with_fitting_hints(diagnostic);
    let mut plan = make(&mut inputs).map_err(|error| error.amended(fitting))?;
    plan.summary = inputs.summary;
    for warning in inputs.warnings.into_iter().map(fitting) {
        plan.warnings.extend(Some(warning).filter(|warning| !plan.warnings.contains(warning)));
    }
    Ok(plan)
}

fn make(inputs: &mut Inputs) -> Result<Plan> {
    fonts::load(inputs)?;
    match inputs.target {
        Target::Part(format, part) => printing::part(inputs, format, part),
        Target::Pack(pack) => printing::pack(inputs, pack),
        Target::Question(asked) => {
            let found = Question::all().find(|(question, _)| question == asked);
            found.ok_or_else(|| Error::bug("the question has no answer"))?.1(inputs)
        }
    }
}
