//! From a request to its plan.

use super::choices::target::{Pack, Question, Target};
use super::input::fonts;
use super::input::inputs::Inputs;
use super::making::{printing, settings};
use super::{Files, Plan, Request};
use crate::basics::limits::MAX_SPARE_FONTS;
use crate::error::{Error, Hint, Result};
use crate::graphics::font::{OwnFont, lacked};
use crate::kit::lesson;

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

/// One page of a lesson's plan as SVG, much sooner than the whole plan, if it can be made alone.
/// Any fault is left for the plan to report.
pub fn glance(request: &Request, files: &dyn Files, part: &str, page: usize) -> Option<String> {
    let is_a_lesson = |inputs: &Inputs| inputs.target == Target::Pack(Pack::CLASSROOM);
    let inputs = &mut Inputs::new(request, files).ok().filter(is_a_lesson)?;
    fonts::load(inputs, &[]).ok()?;
    let (trick, _) = (request.trick().prepare)(inputs).ok()?;
    let options = settings::options(inputs).ok()?;
    lesson::start_of(part, page, &*trick, &options)?.in_ink(options.ink).svg(page).ok()
}

/// The computer's fonts are searched only once a character is found to be lacking.
fn attempt(request: &Request, files: &dyn Files) -> Result<Plan> {
    let (mut spare, mut sought) = (Vec::new(), Vec::new());
    loop {
        let result = attempt_with(request, files, &spare);
        let lacked = result
            .as_ref()
            .err()
            .and_then(lacked)
            .filter(|it| !sought.contains(it) && sought.len() < MAX_SPARE_FONTS);
        let Some(font) = lacked.and_then(|character| files.font_with(character)) else {
            return result;
        };
        spare.push(font);
        sought.extend(lacked);
    }
}

fn attempt_with(request: &Request, files: &dyn Files, spare: &[OwnFont]) -> Result<Plan> {
    let mut inputs = Inputs::new(request, files)?;
    let fitting = |diagnostic| request.with_fitting_hints(diagnostic);
    let mut plan = make(&mut inputs, spare).map_err(|error| error.amended(fitting))?;
    plan.summary = inputs.summary;
    for warning in inputs.warnings.into_iter().map(fitting) {
        plan.warnings.extend(Some(warning).filter(|warning| !plan.warnings.contains(warning)));
    }
    Ok(plan)
}

fn make(inputs: &mut Inputs, spare: &[OwnFont]) -> Result<Plan> {
    fonts::load(inputs, spare)?;
    match inputs.target {
        Target::Part(format, part) => printing::part(inputs, format, part),
        Target::Pack(pack) => printing::pack(inputs, pack),
        Target::Question(asked) => {
            let found = Question::all().find(|(question, _)| question == asked);
            found.ok_or_else(|| Error::bug("the question has no answer"))?.1(inputs)
        }
    }
}
