//! A performer's matching cards, which may show the user's own words or pictures.

use super::settings;
use crate::error::{Error, Hint, Result};
use crate::guess::label::Labels;
use crate::guess::scheme::REGISTRY;
use crate::locale::Field;
use crate::matching::Pairs;
use crate::options::Options;
use crate::part::matching::Routine;
use crate::part::pack::{self, Member};
use crate::request::answers::phrases;
use crate::request::input::inputs::Inputs;
use crate::request::input::{files, lists, pictures};

/// The pack, a name for it, and the options that it was made with.
pub fn props(inputs: &mut Inputs) -> Result<(Vec<Member>, String, Options)> {
    let request = inputs.request;
    let source = request.own_entries();
    let own = source.map(|(field, name)| own_pairs(inputs, field, name)).transpose()?;
    let (pairs, phrase) = phrases::pairs_and_phrase(inputs, own.as_ref().map(|own| own.1))?;
    let options = settings::options(inputs)?;
    let mut routine = Routine::new(pairs, &phrase, &options)?;
    if let Some((labels, _)) = &own {
        routine = routine.showing(labels);
    }
    let subject =
        source.map_or(format!("{}-pairs", pairs.get()), |(_, name)| files::slug(files::stem(name)));
    let shop = options.shop.map(|shop| format!("-{shop}")).unwrap_or_default();
    Ok((pack::matching_props(&routine)?, format!("match-{subject}{shop}-magician"), options))
}

fn own_pairs(inputs: &mut Inputs, field: Field, name: &str) -> Result<([Labels; 2], Pairs)> {
    let blame = |error: Error| error.within(name).about(field);
    let halves = if field == Field::WORDS {
        let [first, second] = lists::mates(inputs, name)?.map(Labels::words);
        [first.map_err(blame)?, second.map_err(blame)?]
    } else {
        let labels = pictures::labels(inputs, name, REGISTRY[0])?;
        [labels.clone(), labels]
    };
    let count = halves[0].items().len();
    let pairs = Pairs::new(count as u64).map_err(|_| {
        let (least, most) = (Pairs::all().next(), Pairs::all().last());
        let range = Hint::new("phrase-list-length").with("least", least.map_or(0, Pairs::get));
        blame(
            Error::failure("phrase-list-of-pairs")
                .with("count", count)
                .advise(range.with("most", most.map_or(0, Pairs::get))),
        )
    })?;
    Ok((halves, pairs))
}
