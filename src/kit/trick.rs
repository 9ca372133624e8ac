//! What the kit asks of a trick.

use serde_json::Value;

use super::faces::{Faces, Usage};
use super::part::Part;
use super::pupils::Pupil;
use super::scaffold::Scaffold;
use crate::export::publication::Publication;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::slides::{SlideShow, Stage};

pub struct Pocket {
    /// What a friend is shown, and the size of its type.
    pub face: Frame,
    pub type_size: f64,
    /// The method, which is folded out of their sight.
    pub secret: Document,
}

/// A trick that has been proved to work. Each method is given the options to work to.
pub trait Trick: Sync {
    fn name(&self, options: &Options) -> String;

    /// Whether it has the material for a part. Its packs leave out any that it lacks.
    fn has(&self, part: Part) -> bool;

    /// Its facts as a JSON object, and as a document's XML.
    fn show(&self, options: &Options) -> (Value, String);

    fn faces(&self, usage: Usage, options: &Options) -> Result<Box<dyn Faces>>;

    /// The whole method, for a card of this width or else for a page.
    fn crib(&self, width: Option<f64>, options: &Options) -> Result<Document>;

    fn slides(&self, options: &Options) -> Result<SlideShow>;

    /// Each pupil's questions, with their answers in them. The kit adds the heading and the total.
    /// Each question says what it `needs`, which one of the slides must teach.
    fn worksheets(&self, pupils: &[&Pupil], options: &Options) -> Result<Vec<Document>>;

    /// The same for so many exit tickets. Each has three questions: one that does the trick, and two
    /// that work it backwards or write it down.
    fn tickets(&self, count: usize, options: &Options) -> Result<Vec<Document>>;

    /// The teacher's guide, from a template that extends `kit/lesson.xml`.
    fn lesson(&self, scaffold: &Scaffold) -> Result<Document>;

    /// A part that it has, and that the kit does not make, such as its script or its handout.
    fn lay_out(&self, part: Part, options: &Options) -> Result<Publication>;

    /// The user's title, or else its name.
    fn title(&self, options: &Options) -> String {
        options.title.clone().unwrap_or_else(|| self.name(options))
    }

    /// The method in brief for a sheet of cards: on a spare card, or as a note under them.
    fn reminder(&self, _on_a_card: bool, _: &Options) -> Option<Result<Document>> {
        None
    }

    /// What the worksheets or the exit tickets are about, for the head of their key.
    fn key_lead(&self, _: Part, options: &Options) -> Saying {
        let lead = options.lang.say("answers-of-trick").with("seed", options.seed);
        lead.with("trick", self.name(options))
    }

    /// What the beginners of a mixed class work with, if they have a handout of their own.
    fn for_beginners(&self) -> Option<Box<dyn Trick>> {
        None
    }

    /// How long an activity takes, besides any questions of the worksheet.
    fn minutes(&self, stage: Stage) -> u32 {
        usual_minutes(stage)
    }

    /// What each entry stands for, if pupils cannot hunt for the pattern without that.
    fn numbered_list(&self, _: &Options) -> Option<Result<Document>> {
        None
    }

    /// The parts that a performer needs besides the cards, the crib and the script.
    fn other_props(&self) -> &'static [Part] {
        &[]
    }

    /// The whole of it, to be given away. `None` if there is too little room.
    fn pocket(&self, _room: Size, _: &Options) -> Result<Option<Pocket>> {
        Ok(None)
    }

    /// What to change if it does not fit a giveaway, given a test of whether another would.
    fn to_fit_a_pocket(&self, _fits: &dyn Fn(&dyn Trick) -> bool) -> Vec<Hint> {
        Vec::new()
    }

    /// Whether anything is to be cut out of its cards.
    fn has_holes(&self) -> bool {
        false
    }

    /// How many pupils share a small set, unless it is bulky.
    fn pupils_to_a_set(&self) -> usize {
        2
    }
}

/// The hunt allows for cutting out the cards, and building for going over the trick again.
pub fn usual_minutes(stage: Stage) -> u32 {
    match stage {
        Stage::Practise | Stage::Tickets => 0,
        Stage::Perform | Stage::Finish => 5,
        Stage::Explain | Stage::Deepen | Stage::Further => 10,
        Stage::Hunt => 15,
        Stage::Build => 20,
    }
}
