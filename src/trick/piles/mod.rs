//! Gergonne's piles: the gathers spell the card's place in a number base.

mod act;
mod figures;

use super::prelude::*;
use crate::label::{Subject, Theme};
use crate::request::choices::fields::fields;
use crate::request::choices::kind::Type;
use crate::request::choices::target::role::*;
use crate::request::input::{files, lists, pictures};

const USUAL: usize = 3;
const SIZES: std::ops::RangeInclusive<u64> = 2..=6;
const MOST_CARDS: usize = 256;

fields! {
    "dealing" {
        /// How many piles are dealt, from 2 to 6
        PILES "piles" "N" Type::NUMBER, CHOICES;
        /// How many times they are dealt, from 2 to 6
        DEALS "deals" "N" Type::NUMBER, CHOICES;
    }
}

pub const LISTING: Listing = Listing {
    fields: FIELDS,
    shares: &[Field::THEME],
    examples: include_str!("../../../templates/piles/examples.txt"),
    lists: LISTS,
    usual: |request, _, field| {
        (FIELDS.iter().any(|it| it.field == field) && request.own_entries().is_none())
            .then(|| USUAL.to_string())
    },
    needs_a_crib: |_| true,
    ..Listing::new("piles", "any card, any place", Piles::PARTS, prepare)
};

#[derive(Clone, Copy)]
struct Shape {
    piles: usize,
    deals: usize,
}

struct Piles {
    shape: Shape,
    labels: Labels,
}

impl Shape {
    /// The fewest deals come first.
    fn all() -> impl Iterator<Item = Self> + Clone {
        let all = SIZES.flat_map(|deals| {
            SIZES.map(move |piles| Self { piles: piles as usize, deals: deals as usize })
        });
        all.filter(|shape| shape.cards() <= MOST_CARDS)
    }

    fn cards(self) -> usize {
        self.piles.pow(self.deals as u32)
    }

    /// How far a pile above theirs moves the card, at each deal.
    fn worths(self) -> Vec<usize> {
        (0..self.deals).map(|deal| self.piles.pow(deal as u32)).collect()
    }

    /// How many piles go above theirs at each deal. The top place is 1.
    fn gathers(self, place: usize) -> Vec<usize> {
        self.worths().into_iter().map(|worth| (place - 1) / worth % self.piles).collect()
    }

    /// Follows every card to every place.
    fn prove(self) -> Result<()> {
        let (cards, each) = (self.cards(), self.cards() / self.piles);
        let gather = |over: usize, above: &usize| above * each + over / self.piles;
        let arrives = |place| {
            let gathers = self.gathers(place);
            (0..cards).all(|start| gathers.iter().fold(start, gather) + 1 == place)
        };
        (1..=cards).all(arrives).then_some(()).ok_or_else(|| Error::bug("a card misses its place"))
    }
}

fn prepare(inputs: &mut Inputs) -> Result<Prepared> {
    let request = inputs.request;
    let [piles, deals] =
        [Field::PILES, Field::DEALS].map(|field| request.within(field, SIZES, USUAL as u64));
    let (piles, deals) = (piles?, deals?);
    let (shape, labels, subject) = match request.own_entries() {
        Some((field, name)) => {
            let labels = match lists::entries(inputs, Field::WORDS)? {
                Some(words) => {
                    Labels::words(words).map_err(|error| error.within(name).about(field))?
                }
                None => pictures::labels(inputs, name, |_, _| f64::INFINITY)?,
            };
            let shape = shape_for(labels.items().len(), piles, deals)
                .map_err(|error| error.within(name).about(field))?;
            (shape, labels, files::slug(files::stem(name)))
        }
        None => {
            let shape = Shape { piles: piles.unwrap_or(USUAL), deals: deals.unwrap_or(USUAL) };
            (shape, ready_made(shape, request)?, shape.cards().to_string())
        }
    };
    shape.prove()?;
    Ok((Box::new(Piles { shape, labels }), format!("piles-{subject}")))
}

fn shape_for(count: usize, piles: Option<usize>, deals: Option<usize>) -> Result<Shape> {
    let allowed = Shape::all().filter(|it| {
        piles.is_none_or(|piles| piles == it.piles) && deals.is_none_or(|deals| deals == it.deals)
    });
    allowed.clone().find(|shape| shape.cards() == count).ok_or_else(|| {
        let lengths = std::collections::BTreeSet::from_iter(allowed.map(Shape::cards));
        let lengths = (!lengths.is_empty())
            .then(|| Hint::new("piles-lengths").with("lengths", Argument::series(lengths)));
        let freed = [(Field::PILES, piles), (Field::DEALS, deals)]
            .into_iter()
            .filter_map(|(field, given)| given.map(|_| Hint::omit(field)));
        Error::failure("piles-wrong-length")
            .with("count", count)
            .advise_each(lengths.into_iter().chain(freed))
    })
}

/// The start of a theme. With none, pictures while there are enough, and then numbers.
fn ready_made(shape: Shape, request: &Request) -> Result<Labels> {
    let (cards, theme) = (shape.cards(), request.parsed::<Theme>(Field::THEME)?);
    let labels = theme.unwrap_or(Theme::AnimalsAndFruit).labels(request.language())?;
    let most = if theme.is_some() { labels.items().len() } else { MOST_CARDS };
    if cards > most {
        let error =
            Error::refusal("piles-too-many").with("piles", shape.piles).with("deals", shape.deals);
        let error = error.with("cards", cards).with("most", most).about(Field::DEALS);
        let fewer = Shape::all()
            .filter(|it| it.cards() <= most)
            .max_by_key(|it| (it.piles == shape.piles, it.cards()));
        return Err(error.advise_each(
            fewer.map(|it| Hint::set(Field::DEALS, it.deals).setting(Field::PILES, it.piles)),
        ));
    }
    match cards <= labels.items().len() {
        true => Ok(labels.first(cards)),
        false => Labels::new(Subject::Word, (1..=cards).map(|number| (number.to_string(), None))),
    }
}
