//! Refuses options that make no sense, and tidies the text in the rest.

use super::{Layout, Options};
use crate::basics::limits::{MAX_LENGTH, MAX_SETS};
use crate::basics::numbers::out_of_range;
use crate::basics::user_text::printable;
use crate::error::{Error, Hint, Result};
use crate::graphics::geom::{Length, MM};
use crate::locale::{Change, Field};

const LARGEST_OFFSET: Length = Length::mm(20.0);

impl Options {
    /// A copy with its text tidied, or the reason that these choices make no sense.
    pub(crate) fn checked(&self) -> Result<Self> {
        for (field, length) in
            [(Field::MARGIN, self.margin), (Field::GAP, self.gap), (Field::BLEED, self.bleed)]
        {
            if !(0.0..=MAX_LENGTH).contains(&length.points()) {
                let error =
                    Error::refusal("measure-negative").with("field", field).with("length", length);
                return Err(error
                    .about(field)
                    .advise(Hint::new("measure-zero-or-more").setting(field, "3mm")));
            }
        }
        if self.layout != Layout::Single
            && 2.0 * self.margin.points() >= self.paper.size().min_side()
        {
            let error = Error::failure("sheet-all-margin")
                .with("margin", self.margin)
                .with("paper", self.paper);
            let usual = Hint::set(
                Field::MARGIN,
                if self.paper.size().min_side() > 20.0 * MM { "6mm" } else { "0mm" },
            );
            let paper =
                Hint::set(Field::PAPER, if self.paper.is_in_inches() { "letter" } else { "a4" });
            return Err(error.about(Field::MARGIN).advise(usual).advise(paper));
        }
        let (across, down) = self.back_offset;
        if ![across, down].iter().all(|shift| shift.points().abs() <= LARGEST_OFFSET.points()) {
            let sheet = Change::new(Field::MAKE, Some("pdf calibration".into()));
            let error = Error::refusal("sheet-offset-too-large").with("most", LARGEST_OFFSET);
            return Err(error
                .about(Field::BACK_OFFSET)
                .advise(Hint::new("sheet-calibrate").with("sheet", sheet)));
        }
        for (field, count) in [(Field::COPIES, self.copies), (Field::SETS, self.sets)] {
            if !(1..=MAX_SETS).contains(&count) {
                return Err(out_of_range(field, count.into(), 1..=MAX_SETS.into(), 1));
            }
        }
        let tidied = |text: &Option<String>, field: Field| {
            let tidy = |text| printable(field.name(), text).map_err(|error| error.about(field));
            text.as_deref().map(tidy).transpose()
        };
        let (title, byline) =
            (tidied(&self.title, Field::TITLE)?, tidied(&self.byline, Field::BYLINE)?);
        let link = tidied(&self.link, Field::LINK)?.map(address).transpose()?;
        let name =
            |name: &String| printable("name", name).map_err(|error| error.about(Field::ROSTER));
        let roster = self.roster.iter().map(name).collect::<Result<_>>()?;
        Ok(Self { title, byline, link, roster, ..self.clone() })
    }
}

/// A phone opens only an address that names its scheme, which people rarely type.
fn address(link: String) -> Result<String> {
    if link.contains(char::is_whitespace) || !link.contains(['.', ':']) {
        let error = Error::refusal("typed-not-an-address").with("text", link).about(Field::LINK);
        return Err(error.advise("typed-address-example"));
    }
    let has_a_scheme = link.split_once(':').is_some_and(|(start, _)| !start.contains(['.', '/']));
    let is_mail = link.contains('@') && !link.contains('/');
    Ok(format!(
        "{}{link}",
        if has_a_scheme {
            ""
        } else if is_mail {
            "mailto:"
        } else {
            "https://"
        }
    ))
}
