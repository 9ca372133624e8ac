//! What the kit gives every teacher's guide: the slides' numbers, what to print, and the curricula.

use std::ops::RangeInclusive;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::options::Mix;
use crate::prelude::*;
use crate::text::notation::Markup;
use crate::text::slides::{SlideShow, Stage};

/// A template that extends `kit/lesson.xml` has one, as its field `scaffold`.
pub struct Scaffold<'a> {
    pub title: String,
    pub options: &'a Options,
    /// There is none when only the words for the slides' notes are wanted.
    pub print_list: Option<PrintList<'a>>,
    pub slides: &'a SlideShow,
    pub timetable: &'a Timetable,
}

/// How a lesson's work is shared between the core and a second lesson.
pub struct Timetable {
    /// In order, each with its minutes.
    pub activities: Vec<(Stage, u32)>,
    /// For each level, how many of the worksheet's questions are in the core, and how many it has.
    pub questions: Vec<(Level, usize, usize)>,
}

impl Timetable {
    pub fn is_in_the_core(&self, stage: Stage) -> bool {
        self.activities.iter().take_while(|it| it.0 != Stage::Build).any(|it| it.0 == stage)
    }

    pub fn minutes(&self, of_the_core: bool) -> u32 {
        let own = self.activities.iter().filter(|it| self.is_in_the_core(it.0) == of_the_core);
        own.map(|it| it.1).sum()
    }
}

/// What a lesson covers of the curricula of England and the United States. It is shown only in English.
#[derive(Template)]
#[template(path = "kit/curriculum.xml")]
pub struct Curriculum<'a> {
    teaches: &'a [Teaches],
    options: &'a Options,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Teaches {
    Adding,
    Factors,
    Remainders,
    Bits,
    Powers,
    Sequences,
    Parity,
    PlaceValue,
    Negatives,
    Algebra,
}

impl<'a> Scaffold<'a> {
    pub fn curriculum(&self, teaches: &'a [Teaches]) -> Curriculum<'a> {
        Curriculum { teaches, options: self.options }
    }

    /// The heading of an activity, with its time and its slides' numbers.
    pub fn heading(&self, stage: Stage) -> Markup {
        let (lang, first) =
            (self.options.lang, self.slides.slides.iter().find(|it| it.stage == stage));
        let say = |id| lang.say(id).text();
        let name = match stage {
            Stage::Perform => say("lesson-perform"),
            Stage::Hunt => say("lesson-hunt"),
            Stage::Explain => say("lesson-explain"),
            Stage::Practise => say("lesson-practise"),
            Stage::Further => say("lesson-further"),
            Stage::Finish => say("lesson-finish"),
            Stage::Tickets => say("ticket-heading"),
            Stage::Deepen | Stage::Build => {
                first.map(|it| it.document.title.clone()).unwrap_or_default()
            }
        };
        let minutes =
            self.timetable.activities.iter().find(|it| it.0 == stage).map_or(0, |it| it.1);
        let heading = lang.say("lesson-activity").with("name", name).with("minutes", minutes);
        let slides =
            self.slides.numbers_of(stage, lang).map(|numbers| format!("\u{2003}{numbers}"));
        Markup(format!("<h3>{heading}{}</h3>", slides.unwrap_or_default()))
    }

    /// Which questions to set in one of the two lessons.
    pub fn questions(&self, of_the_core: bool) -> Markup {
        let options = self.options;
        let of_a_level = |&(level, core, all): &(Level, usize, usize)| {
            let (before, last) = if of_the_core { (0, core) } else { (core, all) };
            let set = options.lang.say("lesson-questions").with("count", last - before);
            let whose =
                options.is_mixed().then(|| format!("<b>{}</b>\u{2002}", options.level_name(level)));
            let set = set.with("first", before + 1).with("last", last);
            (last > before).then(|| format!("{}{set}", whose.unwrap_or_default()))
        };
        Markup(Vec::from_iter(self.timetable.questions.iter().filter_map(of_a_level)).join("<br/>"))
    }
}

impl HtmlSafe for Curriculum<'_> {}

impl Curriculum<'_> {
    fn has(&self, level: Level) -> bool {
        self.options.levels().contains(&level)
    }

    fn covers(&self, topic: Teaches) -> bool {
        self.teaches.contains(&topic)
    }
}

#[derive(Template)]
#[template(path = "kit/print-list.xml")]
pub struct PrintList<'a> {
    pub options: &'a Options,
    pub pupils: usize,
    /// How many of them share a set of cards.
    pub sharing: usize,
    pub rows: Vec<PrintRow>,
    /// If everyone has a sheet at each level, the pages that each level's are on.
    pub runs: Vec<(Level, RangeInclusive<usize>)>,
    /// Whether the cards have panels to cut out.
    pub has_holes: bool,
}

impl HtmlSafe for PrintList<'_> {}

pub struct PrintRow {
    /// The file's, which is the same in every language.
    pub name: String,
    /// What the app's tabs call it.
    pub label: String,
    /// The id of the message that says what it is.
    pub what: &'static str,
    pub pages: usize,
    pub copies: usize,
    pub sheets: usize,
    /// The sheets that it takes in the one file to print.
    pub thrifty: usize,
}

impl PrintList<'_> {
    fn say(&self, id: &'static str) -> Saying {
        let paper = self.options.paper.to_argument();
        self.options.lang.say(id).with("paper", paper.text(&self.options.lang))
    }

    fn sheets(&self) -> usize {
        self.rows.iter().map(|row| row.sheets).sum()
    }

    fn thrifty(&self) -> usize {
        self.rows.iter().map(|row| row.thrifty).sum()
    }
}
