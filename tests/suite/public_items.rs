//! A program written against release 0.1.0, using every public item. It must compile as it stands.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use cardgen::scheme::{self, Card, Group, Rule};
use cardgen::{
    Back, CardSize, Deck, Duplex, Error, Fonts, Ink, KeyPlace, Labels, Layout, Length, Level,
    Marks, Options, Order, Paper, Part, Picture, Publication, Reading, Result, Scheme, Shop, Stock,
    Theme,
};

struct Doubling;

impl Scheme for Doubling {
    fn name(&self) -> String {
        "doubling".into()
    }

    fn default_max(&self) -> u32 {
        3
    }

    fn cards(&self, max: u32) -> Result<Vec<Card>> {
        match max {
            3 => Ok(vec![Card::yes_no(1, [1, 3]), Card::new(vec![Group::new(2, [3, 2])])]),
            _ => Err(Error::new("only three").hint("use three")),
        }
    }

    fn rule(&self) -> Rule {
        Rule::Sum
    }
}

fn shared<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}

fn measure<T: Copy + Debug + Display + PartialEq + FromStr<Err = Error> + Send + Sync>(
    text: &str,
) -> T {
    text.parse().unwrap()
}

/// The first is the default.
fn named<T: Copy + Debug + Default + Display + Eq + FromStr<Err = Error>>(
    names: &str,
    values: &[T],
) {
    assert_eq!(names.split(' ').map(|name| name.parse().unwrap()).collect::<Vec<T>>(), values);
    assert_eq!(values.iter().map(T::to_string).collect::<Vec<_>>().join(" "), names);
    assert_eq!(T::default(), values[0]);
}

#[test]
fn names_keep_their_meanings() {
    named("sorted shuffled", &[Order::Sorted, Order::Shuffled]);
    named(
        "top-left top-right bottom-left bottom-right hidden",
        &[
            KeyPlace::TopLeft,
            KeyPlace::TopRight,
            KeyPlace::BottomLeft,
            KeyPlace::BottomRight,
            KeyPlace::Hidden,
        ],
    );
    named("colour black", &[Ink::Colour, Ink::Black]);
    named("sheet single fold", &[Layout::Sheet, Layout::Single, Layout::Fold]);
    named("crop lines none", &[Marks::Crop, Marks::Lines, Marks::None]);
    named("long-edge short-edge", &[Duplex::LongEdge, Duplex::ShortEdge]);
    named(
        "avery-5371 avery-5388 avery-c32011",
        &[Stock::Avery5371, Stock::Avery5388, Stock::AveryC32011],
    );
    named("mpc tgc drivethru", &[Shop::Mpc, Shop::Tgc, Shop::DriveThru]);
    named("core starter extension", &[Level::Core, Level::Starter, Level::Extension]);
    named(
        "birthday months alphabet zodiac animals fruit",
        &[
            Theme::Birthday,
            Theme::Months,
            Theme::Alphabet,
            Theme::Zodiac,
            Theme::Animals,
            Theme::Fruit,
        ],
    );
    use Part::*;
    named(
        "cards handout chart worksheet answers lesson display blank-cards crib script envelope calibration",
        &[
            Cards,
            Handout,
            Chart,
            Worksheet,
            Answers,
            Lesson,
            Display,
            BlankCards,
            Crib,
            Script,
            Envelope,
            Calibration,
        ],
    );
    const INCH: Length = Length::inches(1.0);
    assert!(
        INCH.points() == 72.0
            && Length::default() < Length::mm(1.0)
            && measure::<Length>("72pt") == INCH
    );
    assert_eq!(measure::<Paper>("a4"), Paper::default());
}

#[test]
fn decks_and_errors_keep_their_methods() -> Result<()> {
    let deck = Deck::new(&Doubling, Doubling.default_max())?;
    let (card, reading): (&Card, Option<Reading>) = (&deck.cards()[1], deck.read(&deck.answers(2)));
    assert_eq!((deck.scheme(), deck.max(), card.marks, card.groups[0].key), ("doubling", 3, 0, 2));
    assert_eq!(card.groups[0].members, [2, 3]);
    assert_eq!(
        serde_json::to_string(card).unwrap(),
        r#"{"groups":[{"key":2,"members":[2,3]}],"marks":0}"#
    );
    assert_eq!(reading.map(|Reading { secret, lie, .. }| (secret, lie)), Some((2, None)));
    let rules = ["prime", "hamming", "window"].map(|name| scheme::named(name).unwrap().rule());
    assert_eq!(rules, [Rule::Product, Rule::CorrectThenSum, Rule::Overlay]);
    assert_eq!(scheme::from_keys(&[1, 2, 3])?.default_max(), 6);
    assert_eq!(Theme::Zodiac.deck(scheme::named("binary")?)?.max(), 12);
    assert_eq!(Deck::labelled(&Doubling, Labels::words(["a", "b", "c"])?)?.max(), 3);

    fn is_an_error(_: &(impl std::error::Error + Eq + UnwindSafe + RefUnwindSafe)) {}
    let error = Deck::new(&Doubling, 4).unwrap_err();
    let hints: &[String] = error.hints();
    assert_eq!((error.to_string(), hints), ("only three".into(), &["use three".to_owned()][..]));
    is_an_error(&error);
    let _: [fn(); 9] = [
        shared::<Error>,
        shared::<Deck>,
        shared::<Labels>,
        shared::<Options>,
        shared::<Back>,
        shared::<Fonts>,
        shared::<Picture>,
        shared::<Publication>,
        shared::<Card>,
    ];
    Ok(())
}

#[test]
fn options_and_publications_keep_their_fields_and_methods() -> Result<()> {
    let plain = Part::Cards.make(&Deck::new(&Doubling, 3)?, &Options::default())?;
    let picture = Picture::decode(&plain.png(0, 10)?)?;
    let deck = Deck::labelled(
        &Doubling,
        Labels::pictures(["a", "b", "c"].map(|name| (name, picture.clone())))?,
    )?;
    let mut options = Options::default();
    assert!(matches!(options.back, Back::None) && !matches!(Back::Pattern, Back::Marked));
    options.card_size = Some(measure::<CardSize>("poker"));
    options.order = Some(Order::Shuffled);
    options.key = KeyPlace::TopRight;
    options.back = Back::Picture(picture);
    options.ink = Ink::Black;
    options.title = Some("Mine".into());
    options.fonts = Fonts::default();
    options.fonts = Fonts::with_own(include_bytes!("../../fonts/SourceSans3-It.ttf").to_vec())?;
    options.paper = measure("letter");
    options.layout = Layout::Sheet;
    (options.margin, options.gap, options.bleed) =
        (Length::mm(6.0), Length::mm(1.0), Length::mm(2.0));
    options.marks = Marks::Lines;
    options.duplex = Some(Duplex::ShortEdge);
    options.back_offset = (Length::mm(1.0), Length::mm(-1.0));
    (options.stock, options.shop) = (None::<Stock>, None::<Shop>);
    (options.copies, options.sets, options.seed) = (1_u32, 2_u32, 7_u64);
    options.roster = Vec::<String>::new();
    options.level = Level::Starter;

    let cards: Publication = Part::Cards.make(&deck, &options)?;
    let (pdf, svg, html): (Vec<u8>, String, String) =
        (cards.pdf()?, cards.svg(1_usize)?, cards.html()?);
    assert!(pdf.starts_with(b"%PDF") && svg.starts_with("<svg") && html.contains("<title>Mine"));
    let warnings: &[String] = cards.warnings();
    assert!(cards.page_count() == 4 && warnings[0].contains("too coarse"));
    Ok(())
}
