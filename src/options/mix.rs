//! A class whose pupils differ in their levels or their size of text.

use super::{Level, Options};

#[derive(Clone, Debug, Default)]
pub enum Mix {
    /// Everyone works at the level of the lesson.
    #[default]
    None,
    /// Everyone gets a sheet at each of these levels, and the teacher chooses.
    Each(Vec<Level>),
    /// The level of each pupil on the roster.
    ByPupil(Vec<Level>),
}

impl Level {
    pub(crate) const RISING: [Self; 3] = [Self::Starter, Self::Core, Self::Extension];

    /// From 0, for the lowest.
    pub(crate) fn rank(self) -> usize {
        Self::RISING.into_iter().take_while(|&lower| lower != self).count()
    }

    /// The level of the deck and the lesson for pupils of these levels.
    pub(crate) fn shared_by(levels: &[Self]) -> Self {
        match levels {
            [first, rest @ ..] if rest.iter().all(|level| level == first) => *first,
            _ => Self::Core,
        }
    }
}

impl Options {
    /// The levels that anyone works at, lowest first.
    pub(crate) fn levels(&self) -> Vec<Level> {
        match &self.mix {
            Mix::None => vec![self.level],
            Mix::Each(levels) | Mix::ByPupil(levels) => {
                Level::RISING.into_iter().filter(|level| levels.contains(level)).collect()
            }
        }
    }

    pub(crate) fn wants_pupil(&self, place: usize) -> bool {
        self.only.as_ref().is_none_or(|only| only.contains(&place))
    }

    /// The sets of cards that are wanted, by number, where each is shared by so many of a class.
    pub(crate) fn wanted_sets(&self, class: usize, sharing: usize) -> Vec<usize> {
        let wanted = (0..class).filter(|&place| self.wants_pupil(place));
        let mut sets = Vec::from_iter(wanted.map(|place| place / sharing));
        sets.dedup();
        sets
    }

    /// The size of text that is the pupil's own, if it differs from the class's.
    pub(crate) fn size_for(&self, place: usize) -> Option<f64> {
        self.text_sizes.get(place).copied().flatten().filter(|&size| Some(size) != self.text_size)
    }

    /// The sizes that any of the wanted pupils have of their own, smallest first.
    pub(crate) fn own_sizes(&self) -> Vec<f64> {
        let places = (0..self.text_sizes.len()).filter(|&place| self.wants_pupil(place));
        let mut sizes = Vec::from_iter(places.filter_map(|place| self.size_for(place)));
        sizes.sort_by(f64::total_cmp);
        sizes.dedup();
        sizes
    }

    /// With a pupil's own size of text, if they have one.
    pub(crate) fn at_size(&self, size: Option<f64>) -> Self {
        Self { text_size: size.or(self.text_size), ..self.clone() }
    }

    pub(crate) fn is_mixed(&self) -> bool {
        self.levels().len() > 1
    }

    pub(crate) fn at_level(&self, level: Level) -> Self {
        Self { level, ..self.plain() }
    }
}
