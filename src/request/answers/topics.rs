//! The names that fields take, with a few words on each.

use crate::kit::part::Part;
use crate::layout::sheet::STOCKS;
use crate::options::{Look, Shop};
use crate::prelude::*;
use crate::request::Plan;
use crate::request::choices::kind::Topic;
use crate::request::choices::target::Pack;
use crate::request::input::inputs::Inputs;
use crate::trick::REGISTRY;

type Rows = Vec<(String, Argument)>;

const SHARED: &[Topic] = &[
    ("papers", |_| described(Paper::NAMED, |paper| Ok(paper.size()))),
    ("sizes", |_| described(CardSize::NAMED, |card| Ok(card.size()))),
    ("stocks", |_| {
        described(&STOCKS.each_ref().map(|row| (row.stock, row)), |row| {
            let cards = Message::new("summary-stock").with("count", row.grid.0 * row.grid.1);
            Ok(cards.with("size", row.card.size()).with("paper", row.paper))
        })
    }),
    ("shops", |_| {
        described(Shop::NAMED, |shop| {
            Ok(Argument::series(shop.sizes().iter().map(|size| size.typed())))
        })
    }),
    ("levels", |_| described(Level::NAMED, |_| Ok(""))),
    ("looks", |language| {
        described(Look::NAMED, |look| {
            Ok(Field::LOOK.explanation_of(&look.to_string(), language).unwrap_or_default())
        })
    }),
    ("parts", |_| described(Part::NAMED, |_| Ok(""))),
    ("packs", |_| described(&Pack::named(), |_| Ok(""))),
    ("languages", |_| {
        Ok(Language::all().map(|it| (it.to_string(), it.name().to_argument())).collect())
    }),
];

impl Field {
    pub(crate) fn topics() -> Vec<Topic> {
        let tricks: Topic = ("tricks", |language| {
            let row =
                |name: &str| (name.into(), Self::TRICK.label_of(name, language).to_argument());
            Ok(REGISTRY.iter().map(|trick| row(trick.name)).collect())
        });
        let own = REGISTRY.iter().flat_map(|trick| trick.topics);
        [&tricks].into_iter().chain(own).chain(SHARED).copied().collect()
    }
}

pub fn list(inputs: &mut Inputs) -> Result<Plan> {
    let (request, language) = (inputs.request, inputs.request.language());
    let table = |rows: Rows, indent: &str| -> String {
        let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
        let line = |(name, about): &(String, Argument)| {
            format!("{indent}{name:width$}  {}", about.text(&language))
        };
        rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
    };
    let section = |(name, rows): &Topic| Ok(format!("{name}\n{}", table(rows(language)?, "  ")));
    let text = match request.get(Field::TOPIC) {
        Some(name) => table(names::find(name, &Field::topics())?(language)?, ""),
        None => Field::topics().iter().map(section).collect::<Result<Vec<_>>>()?.join("\n"),
    };
    Ok(Plan::of_text("names.txt", text))
}

pub fn described<T: Copy, A: ToArgument>(
    table: &[(impl ToString, T)],
    describe: impl Fn(T) -> Result<A>,
) -> Result<Rows> {
    table
        .iter()
        .map(|(name, value)| Ok((name.to_string(), describe(*value)?.to_argument())))
        .collect()
}
