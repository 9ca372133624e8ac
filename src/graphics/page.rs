//! Finished pages, made on demand so that ten thousand need no more memory than a few.

use std::sync::Arc;

use crate::graphics::frame::Frame;
use crate::graphics::geom::{BezPath, Rect};

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub frame: Frame,
    /// Where the card will be trimmed, on a page that is one card and its bleed.
    pub trim: Option<Rect>,
    pub bookmarks: Vec<Bookmark>,
    /// Paths for a cutting machine. They are not ink.
    pub tooling: Tooling,
}

#[derive(Clone, Debug, Default)]
pub struct Tooling {
    /// Closed paths.
    pub cuts: Vec<BezPath>,
    pub folds: Vec<BezPath>,
}

#[derive(Clone, Debug)]
pub struct Bookmark {
    pub title: String,
    /// Whether it belongs under the last bookmark that is not nested.
    pub nested: bool,
    pub y: f64,
}

impl From<Frame> for Page {
    fn from(frame: Frame) -> Self {
        Self { frame, ..Self::default() }
    }
}

/// Everything that can fail has been settled by the time there are `Pages`.
#[derive(Clone)]
pub struct Pages {
    count: usize,
    make: Arc<dyn Fn(usize) -> Page + Send + Sync>,
}

impl Pages {
    pub fn new(count: usize, make: impl Fn(usize) -> Page + Send + Sync + 'static) -> Self {
        Self { count, make: Arc::new(make) }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn get(&self, index: usize) -> Page {
        (self.make)(index)
    }
}

impl From<Vec<Page>> for Pages {
    fn from(pages: Vec<Page>) -> Self {
        Self::new(pages.len(), move |index| pages[index].clone())
    }
}
