//! `cardgen list`: the names that the options take.

use super::command::names;
use super::console;
use super::flags::{self, Flag};
use super::given::Given;
use super::target::Pack;
use crate::basics::names;
use crate::basics::numbers::counted;
use crate::error::Result;
use crate::graphics::geom::{CardSize, Paper, in_millimetres};
use crate::guess::deck::Deck;
use crate::guess::scheme::{self, REGISTRY};
use crate::guess::theme::Theme;
use crate::layout::sheet::{Perforations, STOCKS};
use crate::options::{Duplex, Ink, KeyPlace, Layout, Level, Marks, Order, Shop, Stock};
use crate::part::{Part, shop_sizes};

/// Each name, and a few words about it.
type Rows = Vec<(String, String)>;

type Topic = (&'static str, fn() -> Result<Rows>);

pub const TOPICS: &[Topic] = &[
    ("schemes", schemes),
    ("papers", || described(Paper::NAMED, |paper| Ok(in_millimetres(paper.size())))),
    ("sizes", || described(CardSize::NAMED, |card| Ok(in_millimetres(card.size())))),
    ("themes", || described(Theme::NAMED, theme)),
    ("stocks", || Ok(STOCKS.iter().map(|row| (row.stock.to_string(), stock(row))).collect())),
    ("shops", || {
        described(Shop::NAMED, |shop| {
            Ok(shop_sizes(shop).iter().map(CardSize::to_string).collect::<Vec<_>>().join(", "))
        })
    }),
    ("levels", || described(Level::NAMED, |_| Ok(String::new()))),
    ("parts", || described(Part::NAMED, |_| Ok(String::new()))),
    ("packs", || described(Pack::NAMED, |_| Ok(String::new()))),
];

pub fn list(given: &Given) -> Result<()> {
    let table = |rows: Rows, indent: &str| -> String {
        let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
        rows.iter()
            .map(|(name, about)| {
                format!("{indent}{name:width$}  {about}").trim_end().to_owned() + "\n"
            })
            .collect()
    };
    if let Some(topic) = given.operand()? {
        return console::output(table(names::find("topic", &topic, TOPICS)?()?, ""));
    }
    let sections =
        TOPICS.iter().map(|(topic, rows)| Ok(format!("{topic}\n{}", table(rows()?, "  "))));
    console::output(sections.collect::<Result<Vec<_>>>()?.join("\n"))
}

/// For a shell to complete.
pub fn values_of(flag: Flag) -> Option<Vec<String>> {
    let names = match flag {
        flags::SCHEME => return Some(REGISTRY.iter().map(|scheme| scheme.name()).collect()),
        flags::THEME => names(Theme::NAMED),
        flags::CARD_SIZE => names(CardSize::NAMED),
        flags::ORDER => names(Order::NAMED),
        flags::KEY => names(KeyPlace::NAMED),
        flags::INK => names(Ink::NAMED),
        flags::PAPER => names(Paper::NAMED),
        flags::LAYOUT => names(Layout::NAMED),
        flags::MARKS => names(Marks::NAMED),
        flags::DUPLEX => names(Duplex::NAMED),
        flags::STOCK => names(Stock::NAMED),
        flags::SHOP => names(Shop::NAMED),
        flags::LEVEL => names(Level::NAMED),
        _ => return None,
    };
    Some(names.into_iter().map(String::from).collect())
}

fn described<T: Copy>(table: &[(&str, T)], describe: impl Fn(T) -> Result<String>) -> Result<Rows> {
    table.iter().map(|&(name, value)| Ok((name.into(), describe(value)?))).collect()
}

fn schemes() -> Result<Rows> {
    let row = |&scheme: &&(dyn scheme::Scheme + Sync)| {
        let deck = Deck::new(scheme, scheme.default_max())?;
        let cards = counted(deck.cards().len(), "card");
        Ok((
            scheme.name(),
            format!("1 to {} on {cards} of up to {} numbers", deck.max(), deck.fullest()),
        ))
    };
    REGISTRY.iter().map(row).collect()
}

fn theme(theme: Theme) -> Result<String> {
    let deck = theme.deck(scheme::named("binary")?)?;
    let span =
        |deck: &Deck| format!("{} to {}", deck.labels().text(1), deck.labels().text(deck.max()));
    Ok(deck.with_companion().map(span).collect::<Vec<_>>().join(", then "))
}

fn stock(row: &Perforations) -> String {
    format!(
        "{} cards of {} on {}",
        row.grid.0 * row.grid.1,
        in_millimetres(row.card.size()),
        row.paper
    )
}
