//! The stacked deck: who stands tells where a de Bruijn circle was cut.

mod act;
mod circle;
mod figures;

use super::prelude::*;
use crate::label::Theme;
use crate::request::choices::fields::fields;
use crate::request::choices::kind::Type;
use crate::request::choices::target::role::*;
use crate::request::input::picture_folder::{kinds_in, names_in};
use crate::request::input::{files, lists, pictures};
use circle::Circle;

const USUAL_SPECTATORS: usize = 5;

fields! {
    "stacking" {
        /// How many people take a card, from 3 to 5
        SPECTATORS "spectators" "N" Type::NUMBER, CHOICES;
    }
}

pub const LISTING: Listing = Listing {
    fields: FIELDS,
    shares: &[Field::THEME],
    examples: include_str!("../../../templates/stack/examples.txt"),
    lists: LISTS,
    reads_pairs: true,
    has_kinds: true,
    usual: |request, _, field| {
        (field == Field::SPECTATORS && request.own_entries().is_none())
            .then(|| USUAL_SPECTATORS.to_string())
    },
    needs_a_crib: |_| true,
    ..Listing::new("stack", "the mind-reading pack", Stacked::PARTS, prepare)
};

/// Who is asked to stand.
#[derive(Clone)]
enum Standing {
    Red,
    Animal,
    /// The user's first kind, with its heading if it has one.
    Own(Option<String>),
}

#[derive(Clone)]
struct Stacked {
    circle: Circle,
    /// From the top.
    labels: Labels,
    standing: Standing,
}

impl Stacked {
    /// `kinds` has the numbers, from 1, of the labels that sit and of those that stand.
    fn new(
        spectators: usize,
        labels: &Labels,
        kinds: [Vec<u32>; 2],
        standing: Standing,
    ) -> Result<Self> {
        let (circle, mut kinds) = (Circle::new(spectators).proved()?, kinds.map(Vec::into_iter));
        let order =
            Vec::from_iter(circle.0.iter().filter_map(|&mark| kinds[usize::from(mark)].next()));
        Ok(Self { circle, labels: labels.in_order(&order), standing })
    }

    /// Each run spells its first card: two marks for the suit, and the rest for the value.
    fn of_playing_cards(spectators: usize, language: Language) -> Result<Self> {
        // Where clubs, spades, diamonds and hearts start in the theme.
        const SUITS: [u32; 4] = [0, 26, 39, 13];
        let (circle, values) = (Circle::new(spectators).proved()?, 1 << (spectators - 2));
        let card = |start| {
            let run = circle
                .taken(start)
                .into_iter()
                .fold(0, |run, place| 2 * run + u32::from(circle.0[place]));
            SUITS[(run / values) as usize] + (run + values - 1) % values + 1
        };
        let labels = Theme::PlayingCards
            .labels(language)?
            .in_order(&Vec::from_iter((0..circle.0.len()).map(card)));
        Ok(Self { circle, labels, standing: Standing::Red })
    }

    /// Eight of its cards, for three spectators.
    fn of_eight(&self) -> Result<Self> {
        let kind =
            |mark| (1..).zip(&self.circle.0).filter(|it| *it.1 == mark).map(|it| it.0).collect();
        Self::new(3, &self.labels, [kind(0), kind(1)], self.standing.clone())
    }
}

fn prepare(inputs: &mut Inputs) -> Result<Prepared> {
    let request = inputs.request;
    let given = request.within(Field::SPECTATORS, 3..=5, USUAL_SPECTATORS as u64)?;
    let (spectators, language) = (given.unwrap_or(USUAL_SPECTATORS), request.language());
    if let Some((field, name)) = request.own_entries() {
        let stacked = of_own(inputs, field, name, given)?;
        return Ok((Box::new(stacked), format!("stack-{}", files::slug(files::stem(name)))));
    }
    let stacked = match request.parsed(Field::THEME)?.unwrap_or(Theme::PlayingCards) {
        Theme::PlayingCards => Stacked::of_playing_cards(spectators, language)?,
        theme @ Theme::AnimalsAndFruit => {
            let kinds = [2, 1].map(|first| (first..=32).step_by(2).collect());
            Stacked::new(spectators, &theme.labels(language)?, kinds, Standing::Animal)?
        }
        _ => {
            return Err(Error::refusal("stack-needs-kinds")
                .about(Field::THEME)
                .advise(Hint::set(Field::THEME, Theme::AnimalsAndFruit)));
        }
    };
    Ok((Box::new(stacked), format!("stack-{}", 1 << spectators)))
}

fn of_own(inputs: &mut Inputs, field: Field, name: &str, given: Option<usize>) -> Result<Stacked> {
    let blame = |error: Error| error.within(name).about(field);
    let (kinds, heading) = if field == Field::WORDS {
        columns(inputs, name)?
    } else {
        subfolders(inputs, name).map_err(blame)?
    };
    let [first, second] = kinds.each_ref().map(Vec::len);
    let fitting = (3..=5).find(|spectators| [first, second] == [1 << (spectators - 1); 2]);
    let spectators =
        fitting.filter(|&it| given.is_none_or(|given| given == it)).ok_or_else(|| {
            let error = Error::failure("stack-wrong-shape")
                .with("first", first)
                .with("second", second)
                .advise("stack-shapes");
            blame(error.advise_each(fitting.map(|it| Hint::set(Field::SPECTATORS, it))))
        })?;
    let labels = match field {
        Field::WORDS => Labels::words(kinds.concat()).map_err(blame)?,
        _ => pictures::labels_of(inputs, name, kinds.concat(), |_, _| f64::INFINITY)?,
    };
    let half = first as u32;
    Stacked::new(
        spectators,
        &labels,
        [(half + 1..=2 * half).collect(), (1..=half).collect()],
        Standing::Own(heading),
    )
}

type Kinds = ([Vec<String>; 2], Option<String>);

fn columns(inputs: &mut Inputs, name: &str) -> Result<Kinds> {
    let list = lists::load(inputs, Field::WORDS, name)?;
    if list.mates.is_empty() {
        return Err(Error::failure("stack-needs-kinds")
            .within(name)
            .about(Field::WORDS)
            .advise("stack-two-columns"));
    }
    let (mut kinds, mut heading) =
        ([lists::texts(&list.entries), lists::texts(&list.mates)], list.headings.first().cloned());
    // One row too many can only be the headings.
    if heading.is_none() && [5, 9, 17].contains(&list.entries.len()) {
        heading = Some(kinds.each_mut().map(|kind| kind.remove(0))[0].clone());
        inputs.warnings.retain(|warning| {
            warning.id() != "listrow-maybe-title" || warning.field() != Some(Field::WORDS)
        });
    }
    Ok((kinds, heading))
}

fn subfolders(inputs: &Inputs, folder: &str) -> Result<Kinds> {
    let [first, second] = &kinds_in(inputs.files, folder)[..] else {
        return Err(Error::failure("stack-needs-kinds").advise("stack-two-folders"));
    };
    Ok((
        [names_in(inputs.files, first)?, names_in(inputs.files, second)?],
        Some(files::file_name(first).replace('_', " ")),
    ))
}
