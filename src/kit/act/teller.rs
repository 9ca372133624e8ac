//! What an act's templates speak through, and what its questions are drawn with.

use crate::prelude::*;

pub struct Teller<'a> {
    pub options: &'a Options,
    pub lang: Language,
    pub(super) name: &'static str,
    pub(super) facts: Vec<(&'static str, Argument)>,
}

impl Teller<'_> {
    pub fn say(&self, id: &'static str) -> Saying {
        self.informed(self.lang.say(id))
    }

    /// The act's own version of a message that every act has.
    pub fn own(&self, rest: &'static str) -> Saying {
        self.informed(self.lang.say_of(self.name, rest))
    }

    fn informed(&self, saying: Saying) -> Saying {
        self.facts
            .iter()
            .fold(saying.with("level", self.options.level), |it, (name, fact)| it.with(name, fact))
    }

    /// The user's title, or else the act's name.
    pub fn title(&self) -> String {
        self.options.title.clone().unwrap_or_else(|| self.own("name").text())
    }

    /// Whether anyone in the class works at this level or above.
    pub fn reaches(&self, level: Level) -> bool {
        self.options.levels().iter().any(|&own| own.rank() >= level.rank())
    }
}

/// For one question of one paper. A seed must give the same questions in every release.
pub struct Dice<'a> {
    pub(super) seed: u64,
    pub(super) whose: &'a str,
    pub(super) index: usize,
}

impl Dice<'_> {
    pub fn random(&self) -> Random {
        Random::new(self.seed, &format!("question {} for {}", self.index, self.whose))
    }

    /// A number below `bound` that no other question of the paper gets, while there are enough.
    pub fn fresh(&self, bound: usize) -> usize {
        let mut all = Vec::from_iter(0..bound);
        Random::new(self.seed, &format!("numbers for {}", self.whose)).shuffle(&mut all);
        all[self.index % bound]
    }
}
