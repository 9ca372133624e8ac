//! Makes a whole trick of an act.

use std::sync::Arc;

use askama::Template;
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::{Act, Dice, Section, Teller};
use crate::export::publication::Publication;
use crate::kit::faces::{Faces, Usage};
use crate::kit::lesson::for_pupils;
use crate::kit::part::Part;
use crate::kit::pupils::{Pupil, marks_for_a_reason};
use crate::kit::scaffold::{Scaffold, Teaches};
use crate::kit::trick::{Pocket, Trick, usual_minutes};
use crate::kit::typeset;
use crate::label::Labels;
use crate::layout::figure::Figures;
use crate::layout::flow::{Leaf, share, text_width};
use crate::layout::label_face::miniature;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::game::{Game, Shelf};
use crate::text::notation::Markup;
use crate::text::slides::{Cue, Performer, Slide, SlideShow, Stage};

const ON_A_TICKET: usize = 3;

/// A question's XML, its marks, and what it needs.
type Question = (Markup, u8, &'static str);

#[derive(Template)]
#[template(path = "kit/act/pages.xml")]
struct Pages<'a> {
    t: &'a Teller<'a>,
    passage: &'a dyn Fn(Section) -> String,
    page: Page<'a>,
    credits_twemoji: bool,
}

enum Page<'a> {
    Handout(&'a [Question]),
    Worksheet(&'a [Question]),
    Ticket(&'a [Question]),
    Script,
    TakeHome,
    Slides(Stage),
    /// A section alone, under this title.
    Bare(Section, Saying),
}

#[derive(Template)]
#[template(path = "kit/act/lesson.xml")]
struct Lesson<'a> {
    t: &'a Teller<'a>,
    scaffold: &'a Scaffold<'a>,
    method: Markup,
    teaches: &'static [Teaches],
}

#[derive(Template)]
#[template(path = "kit/act/game.html")]
struct Playing<'a> {
    t: &'a Teller<'a>,
    data: Value,
}

impl Pages<'_> {
    fn section(&self, section: Section) -> Markup {
        Markup((self.passage)(section))
    }
}

impl Lesson<'_> {
    fn teaches(&self) -> &'static [Teaches] {
        self.teaches
    }
}

fn teller<'a, A: Act>(act: &A, options: &'a Options) -> Teller<'a> {
    Teller { options, lang: options.lang, name: A::NAME, facts: act.facts(options.lang) }
}

fn xml_of(act: &impl Act, page: Page, t: &Teller) -> String {
    let credits_twemoji = matches!(page, Page::Script | Page::Handout(_))
        && act.labels().is_some_and(Labels::are_twemoji);
    Pages { t, passage: &|section| act.passage(section, t), page, credits_twemoji }.to_string()
}

fn illustrate(act: &impl Act, xml: &impl ToString, options: &Options) -> Result<Document> {
    let shared = Figures::new(options);
    shared.illustrate_with(xml, &|tag| match (tag.text("kind"), act.labels()) {
        ("face", Some(labels)) => {
            let label = labels
                .items()
                .get(tag.value::<usize>("index")?)
                .ok_or_else(|| tag.fault("has no such card"))?;
            miniature(label, share(text_width(options.paper), tag.value("across")?), options)
        }
        _ => match act.draw(tag, options)? {
            Some(own) => {
                let widest = 0.85 * text_width(options.paper) / own.size.width;
                Ok(own.scaled(shared.zoom().min(widest)))
            }
            None => shared.draw(tag),
        },
    })
}

fn write(act: &impl Act, page: Page, t: &Teller) -> Result<Document> {
    illustrate(act, &xml_of(act, page, t), t.options)
}

fn questions<A: Act>(act: &A, whose: &str, most: usize, t: &Teller) -> Vec<Question> {
    let whose = &format!("{} {whose}", A::NAME);
    let set = |(index, &(kind, marks, needs))| {
        (Markup(act.question(kind, &Dice { seed: t.options.seed, whose, index }, t)), marks, needs)
    };
    A::plan(t.options.level).iter().take(most).enumerate().map(set).collect()
}

fn game<A: Act>(act: &A, t: &Teller) -> Game {
    let word = |&id: &&'static str| {
        (id.to_owned(), t.say(id).with("number", "{number}").with("other", "{other}").text().into())
    };
    let data =
        json!({ "trick": act.json(t.options), "words": Map::from_iter(A::WORDS.iter().map(word)) });
    let (labels, options) = (act.labels().cloned(), t.options.clone());
    let faces = move || {
        let frames = labels
            .iter()
            .flat_map(Labels::items)
            .map(|label| miniature(label, 25.0 * MM, &options));
        Ok(vec![Shelf { kind: "faces", frames: frames.collect::<Result<_>>()?, type_share: None }])
    };
    let style = include_str!("../../../templates/kit/act/act.css");
    Game {
        markup: Playing { t, data }.to_string(),
        script: A::SCRIPT,
        style,
        shelves: Some(Arc::new(faces)),
    }
}

fn slides_of<A: Act>(act: &A, stage: Stage, t: &Teller) -> Result<Vec<Slide>> {
    let xml = xml_of(act, Page::Slides(stage), t);
    let tree = roxmltree::Document::parse(&xml).map_err(|why| Error::bug(why.to_string()))?;
    let ideas = Level::RISING.into_iter().flat_map(A::plan).map(|asked| asked.2).chain(["why"]);
    let mut slides = Vec::new();
    for node in tree.root_element().children().filter(|it| it.is_element()) {
        let (whole, then) =
            (&xml[node.range()], node.descendants().find(|it| it.has_tag_name("then")));
        let asking = then.map(|then| whole.replace(&xml[then.range()], ""));
        let answered = whole.replace("<then>", "").replace("</then>", "");
        let teaches =
            ideas.clone().find(|&idea| node.attribute("teaches") == Some(idea)).unwrap_or_default();
        let cue = whole.contains("<play/>").then_some(Cue::Play);
        for (index, xml) in asking.into_iter().chain([answered]).enumerate() {
            let mut document = illustrate(act, &xml, t.options)?;
            // Only the first has a bookmark.
            document.title.retain(|_| index == 0);
            slides.push(Slide { document, stage, cue, teaches });
        }
    }
    Ok(slides)
}

impl<A: Act> Trick for A {
    fn name(&self, options: &Options) -> String {
        teller(self, options).own("name").text()
    }

    fn has(&self, part: Part) -> bool {
        A::PARTS.contains(&part)
    }

    fn other_props(&self) -> &'static [Part] {
        A::OTHER_PROPS
    }

    fn show(&self, options: &Options) -> (Value, String) {
        let t = &teller(self, options);
        (self.json(options), xml_of(self, Page::Bare(Section::Show, t.own("name")), t))
    }

    fn faces(&self, usage: Usage, options: &Options) -> Result<Box<dyn Faces>> {
        Act::faces(self, usage, &teller(self, options))
    }

    fn crib(&self, _: Option<f64>, options: &Options) -> Result<Document> {
        let t = &teller(self, options);
        write(self, Page::Bare(Section::Crib, t.say("crib-title")), t)
    }

    fn slides(&self, options: &Options) -> Result<SlideShow> {
        let t = &teller(self, options);
        let stages = Stage::each_with([(); 8].map(|one| vec![one]));
        let slides: Vec<_> = stages
            .into_iter()
            .map(|(stage, ())| slides_of(self, stage, t))
            .collect::<Result<_>>()?;
        Ok(SlideShow {
            slides: slides.into_iter().flatten().collect(),
            performer: Some(Performer::Plays(game(self, t))),
            warning: None,
        })
    }

    fn worksheets(&self, pupils: &[&Pupil], options: &Options) -> Result<Vec<Document>> {
        let t = &teller(self, options);
        let sheet = |pupil: &&Pupil| {
            write(self, Page::Worksheet(&questions(self, &pupil.identity(), usize::MAX, t)), t)
        };
        pupils.par_iter().map(sheet).collect::<Vec<_>>().into_iter().collect()
    }

    fn tickets(&self, count: usize, options: &Options) -> Result<Vec<Document>> {
        let t = &teller(self, options);
        (0..count)
            .map(|number| {
                write(
                    self,
                    Page::Ticket(&questions(self, &format!("ticket {number}"), ON_A_TICKET, t)),
                    t,
                )
            })
            .collect()
    }

    fn lesson(&self, scaffold: &Scaffold) -> Result<Document> {
        let t = &teller(self, scaffold.options);
        illustrate(
            self,
            &Lesson {
                t,
                scaffold,
                method: Markup(self.passage(Section::Method, t)),
                teaches: A::TEACHES,
            },
            t.options,
        )
    }

    /// The hunt has things to cut out, and a handling to learn.
    fn minutes(&self, stage: Stage) -> u32 {
        if stage == Stage::Hunt { 20 } else { usual_minutes(stage) }
    }

    fn lay_out(&self, part: Part, options: &Options) -> Result<Publication> {
        let t = &teller(self, options);
        match part {
            Part::Script => typeset(write(self, Page::Script, t)?, options),
            Part::Handout => {
                let handout =
                    write(self, Page::Handout(&questions(self, "handout", ON_A_TICKET, t)), t)?;
                Ok(Publication { game: Some(game(self, t)), ..typeset(handout, options)? })
            }
            Part::TakeHome => {
                let sheet = vec![(write(self, Page::TakeHome, t)?, for_pupils(options))];
                Ok(Publication::typeset(t.title(), sheet, Leaf::upright(options.paper)?, options)?
                    .0)
            }
            own => self.prop(own, t).unwrap_or_else(|| {
                typeset(write(self, Page::Bare(Section::Own(own), t.own("name")), t)?, options)
            }),
        }
    }

    fn pocket(&self, room: Size, options: &Options) -> Result<Option<Pocket>> {
        let t = &teller(self, options);
        let Some((face, type_size)) = Act::pocket(self, room, t)? else { return Ok(None) };
        Ok(Some(Pocket {
            face,
            type_size,
            secret: write(self, Page::Bare(Section::Own(Part::Giveaway), t.own("name")), t)?,
        }))
    }
}
