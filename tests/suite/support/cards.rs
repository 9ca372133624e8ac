//! Finds the cards on a sheet as a person with scissors would: by the marks.

use hayro::kurbo::{PathEl, Rect, Shape};

use super::reader::{Page, Path, Word};

pub struct PrintedCard {
    pub trim: Rect,
    /// In reading order.
    pub words: Vec<Word>,
    pub paths: Vec<Path>,
}

impl Path {
    pub fn is_a_cutting_mark(&self) -> bool {
        let straight = matches!(self.outline.elements(), [PathEl::MoveTo(_), PathEl::LineTo(_)]);
        straight && !self.dashed && self.stroke.is_some_and(|width| (width - 0.3).abs() < 1e-3)
    }
}

impl Page {
    /// The slots that the marks show, in reading order. The narrower spans between cuts are gutters.
    pub fn slots(&self) -> Vec<Rect> {
        let marks: Vec<Rect> = self
            .paths
            .iter()
            .filter(|path| path.is_a_cutting_mark())
            .map(|path| path.outline.bounding_box())
            .collect();
        let spans = |mut cuts: Vec<f64>| {
            cuts.sort_by(f64::total_cmp);
            let widest = cuts.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max);
            cuts.windows(2)
                .map(|pair| (pair[0], pair[1]))
                .filter(|(from, to)| to - from > widest - 0.1)
                .collect::<Vec<_>>()
        };
        let columns =
            spans(marks.iter().filter(|mark| mark.width() == 0.0).map(|mark| mark.x0).collect());
        let rows =
            spans(marks.iter().filter(|mark| mark.height() == 0.0).map(|mark| mark.y0).collect());
        rows.iter()
            .flat_map(|&(y0, y1)| columns.iter().map(move |&(x0, x1)| Rect::new(x0, y0, x1, y1)))
            .collect()
    }

    pub fn card_in(&self, trim: Rect) -> PrintedCard {
        let words =
            self.words.iter().filter(|word| trim.contains(word.ink.center())).cloned().collect();
        let paths = self
            .paths
            .iter()
            .filter(|path| trim.contains(path.ink.center()) && !path.is_a_cutting_mark());
        PrintedCard { trim, words, paths: paths.cloned().collect() }
    }
}

/// The trick cards of some sheets: not the empty slots, nor the magician's reminder.
pub fn printed_cards(pages: &[Page]) -> Vec<PrintedCard> {
    let cards =
        pages.iter().flat_map(|page| page.slots().into_iter().map(|slot| page.card_in(slot)));
    cards
        .filter(|card| card.words.first().is_some_and(|first| !first.text.contains("magician")))
        .collect()
}

impl PrintedCard {
    /// Each number with how it is printed.
    pub fn numerals(&self) -> Vec<(u32, &Word)> {
        self.words.iter().filter_map(|word| Some((word.text.parse().ok()?, word))).collect()
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.numerals().into_iter().map(|numeral| numeral.0).collect()
    }

    /// The number nearest to a corner, given as shares of the width and the height.
    pub fn corner(&self, across: f64, down: f64) -> u32 {
        let corner = self.trim.origin() + (across * self.trim.width(), down * self.trim.height());
        let distance = |word: &Word| word.ink.center().distance(corner);
        self.numerals()
            .into_iter()
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
            .unwrap()
            .0
    }

    pub fn suits(&self) -> String {
        self.words
            .iter()
            .flat_map(|word| word.text.chars())
            .filter(|c| "♠♥♣♦".contains(*c))
            .collect()
    }

    /// The smallest outline drawn right round a word.
    pub fn outline_round(&self, word: &Word) -> Option<&Path> {
        let ink = word.ink;
        let corners = [(ink.x0, ink.y0), (ink.x1, ink.y0), (ink.x0, ink.y1), (ink.x1, ink.y1)];
        let small = self
            .paths
            .iter()
            .filter(|path| path.stroke.is_some() && path.ink.width() < 6.0 * word.size);
        let closed =
            small.filter(|path| path.outline.elements().last() == Some(&PathEl::ClosePath));
        closed.into_iter().find(|path| {
            path.ink.contains_rect(ink)
                && corners.iter().all(|&at| path.outline.contains(at.into()))
        })
    }
}
