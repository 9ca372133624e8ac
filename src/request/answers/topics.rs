//! The names that fields take, with a few words on each.

use crate::basics::names;
use crate::error::Result;
use crate::graphics::geom::{CardSize, Paper};
use crate::guess::deck::Deck;
use crate::guess::scheme::REGISTRY;
use crate::guess::theme::Theme;
use crate::layout::sheet::STOCKS;
use crate::locale::{Argument, Field, Language, Message, ToArgument};
use crate::options::{Level, Look, Shop};
use crate::part::Part;
use crate::part::pack::Pack;
use crate::request::choices::kind::Topic;
use crate::request::{Output, Request};

type Rows = Vec<(String, Argument)>;

pub fn list(request: &Request) -> Result<Output> {
    let language = request.language();
    let table = |topic, indent: &str| -> Result<String> {
        let rows = rows(topic, language)?;
        let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
        let line = |(name, about): &(String, Argument)| {
            format!("{indent}{name:width$}  {}", about.text(&language))
        };
        Ok(rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect())
    };
    let section = |&(name, topic)| Ok(format!("{name}\n{}", table(topic, "  ")?));
    let text = match request.parsed(Field::TOPIC)? {
        Some(topic) => table(topic, "")?,
        None => Topic::NAMED.iter().map(section).collect::<Result<Vec<_>>>()?.join("\n"),
    };
    Ok(Output::text("names.txt", text))
}

fn rows(topic: Topic, language: Language) -> Result<Rows> {
    let bare =
        |names: Vec<String>| Ok(names.into_iter().map(|name| (name, "".to_argument())).collect());
    match topic {
        Topic::Schemes => REGISTRY
            .iter()
            .map(|&scheme| Ok((scheme.name(), deck(&Deck::new(scheme, scheme.default_max())?))))
            .collect(),
        Topic::Papers => described(Paper::NAMED, |paper| Ok(paper.size())),
        Topic::Sizes => described(CardSize::NAMED, |card| Ok(card.size())),
        Topic::Themes => described(Theme::NAMED, |name| theme(name, language)),
        Topic::Stocks => described(&STOCKS.each_ref().map(|row| (row.stock, row)), |row| {
            let cards = Message::new("summary-stock").with("count", row.grid.0 * row.grid.1);
            Ok(cards.with("size", row.card.size()).with("paper", row.paper))
        }),
        Topic::Shops => described(Shop::NAMED, |shop| {
            Ok(Argument::series(shop.sizes().iter().map(|size| size.typed())))
        }),
        Topic::Levels => bare(names::of(Level::NAMED)),
        Topic::Looks => described(Look::NAMED, |look| {
            Ok(Field::LOOK.explanation_of(&look.to_string(), language).unwrap_or_default())
        }),
        Topic::Parts => bare(names::of(Part::NAMED)),
        Topic::Packs => bare(names::of(Pack::NAMED)),
        Topic::Languages => Ok(Language::all()
            .map(|language| (language.to_string(), language.name().to_argument()))
            .collect()),
    }
}

fn described<T: Copy, A: ToArgument>(
    table: &[(impl ToString, T)],
    describe: impl Fn(T) -> Result<A>,
) -> Result<Rows> {
    table
        .iter()
        .map(|(name, value)| Ok((name.to_string(), describe(*value)?.to_argument())))
        .collect()
}

fn deck(deck: &Deck) -> Argument {
    let message =
        Message::new("summary-scheme").with("max", deck.max()).with("cards", deck.cards().len());
    message.with("fullest", deck.fullest()).to_argument()
}

fn theme(theme: Theme, language: Language) -> Result<Message> {
    let deck = theme.deck_in(REGISTRY[0], language)?;
    let span = |deck: &Deck| {
        Message::new("summary-span")
            .with("first", deck.labels().text(1))
            .with("last", deck.labels().text(deck.max()))
    };
    Ok(match deck.companion() {
        Some(companion) => {
            Message::new("summary-then").with("first", span(&deck)).with("second", span(companion))
        }
        None => span(&deck),
    })
}
