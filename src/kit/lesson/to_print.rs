//! One file for the photocopier: the right copies of each page, in the order of use.

use crate::export::publication::Publication;
use crate::prelude::*;

/// What one of a lesson's files puts into it.
pub struct Share {
    pub label: String,
    pub from: Pages,
    /// Each page, as often as it is needed.
    pub pages: Vec<usize>,
    /// Whether its pages have been laid out for both sides of the paper. If not, each gets a leaf.
    pub is_backed: bool,
}

impl Share {
    /// A page of `from`, or with `true` the blank back of that page.
    fn sides(&self, options: &Options) -> Vec<(usize, bool)> {
        let both = |&page: &usize| [(page, false), (page, true)];
        let fronts = self.pages.iter().map(|&page| (page, false));
        match (options.duplex, self.is_backed) {
            (None, _) => fronts.collect(),
            (Some(_), false) => self.pages.iter().flat_map(both).collect(),
            (Some(_), true) => {
                let odd = self.pages.last().filter(|_| self.pages.len() % 2 == 1);
                fronts.chain(odd.map(|&page| (page, true))).collect()
            }
        }
    }

    pub fn sheets(&self, options: &Options) -> usize {
        self.sides(options).len() / if options.duplex.is_some() { 2 } else { 1 }
    }
}

pub fn to_print(shares: Vec<Share>, title: String, options: &Options) -> Publication {
    let sheets: usize = shares.iter().map(|share| share.sheets(options)).sum();
    let mut sides = Vec::new();
    for (index, share) in shares.iter().enumerate() {
        sides.extend(
            share
                .sides(options)
                .into_iter()
                .zip(0..)
                .map(|(side, place)| (index, place == 0, side)),
        );
    }
    let pages = Pages::new(sides.len(), move |index| {
        let (share, is_first, (page, is_blank)) = sides[index];
        let (Share { label, .. }, page) = (&shares[share], shares[share].from.get(page));
        let bookmark = is_first.then(|| Bookmark { title: label.clone(), nested: false, y: 0.0 });
        let page = if is_blank { Frame::new(page.frame.size).into() } else { page };
        Page { bookmarks: Vec::from_iter(bookmark), ..page }
    });
    let summary =
        Message::new("summary-to-print").with("sheets", sheets).with("paper", options.paper);
    let edge = options
        .duplex
        .map(|edge| Message::new("summary-two-sided").with("edge", edge).with("sideways", false));
    let summary = [summary].into_iter().chain(edge).collect();
    Publication {
        summary,
        duplex: options.duplex,
        ..Publication::of_sheets(title, pages, options.lang)
    }
}
