//! Something laid out and ready to be written in any format.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::pptx::{self, Presentation};
use super::text_page::TextPage;
use super::{docx, html, pdf, png, svg};
use crate::basics::limits::MAX_HTML_SHEETS;
use crate::graphics::blacken::Blackener;
use crate::layout::flow::{Leaf, Setting, paginate};
use crate::options::Duplex;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::game::Game;

/// Finished pages, made by [`Part::make`](crate::Part::make). Every format shows the same thing.
#[derive(Clone)]
pub struct Publication {
    pub(crate) title: String,
    pub(crate) language: Language,
    pub(crate) pages: Pages,
    /// The source of the pages, if they are text.
    pub(crate) text: Option<(Arc<[Document]>, Arc<TextPage>)>,
    /// What each page shows and does, if they are slides.
    pub(crate) slides: Option<Arc<Presentation>>,
    pub(crate) game: Option<Game>,
    pub(crate) duplex: Option<Duplex>,
    pub(crate) is_for_a_press: bool,
    /// Whether the pages are single cards, each followed by its back.
    pub(crate) fronts_and_backs: bool,
    /// What was made, for the person who asked for it.
    pub(crate) summary: Vec<Message>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) worded_warnings: OnceLock<Vec<String>>,
}

impl Publication {
    pub(crate) fn of_sheets(title: String, pages: Pages, language: Language) -> Self {
        let (summary, warnings, worded_warnings) = Default::default();
        let (text, slides, game, duplex, is_for_a_press, fronts_and_backs) = Default::default();
        Self {
            title,
            language,
            pages,
            text,
            slides,
            game,
            duplex,
            is_for_a_press,
            fronts_and_backs,
            summary,
            warnings,
            worded_warnings,
        }
    }

    /// Typesets a document at a body size, unless the user has chosen one.
    pub(crate) fn of_text(document: Document, size: f64, options: &Options) -> Result<Self> {
        let (setting, leaf) = (Setting::new(options, size), Leaf::upright(options.paper)?);
        Ok(Self::typeset(document.title.clone(), vec![(document, setting)], leaf, options)?.0)
    }

    /// The same for several, each with its own setting and starting a new page, or on two sides a
    /// new leaf. Each one's count of pages comes with it.
    pub(crate) fn typeset(
        title: String,
        documents: Vec<(Document, Setting)>,
        leaf: Leaf,
        options: &Options,
    ) -> Result<(Self, Vec<usize>)> {
        let two_sided = options.duplex.is_some();
        let typeset = |(document, setting): &(Document, Setting)| {
            let setting =
                document.text_size.map_or(setting.as_chosen(options), |it| setting.at(it));
            let mut pages = paginate(document, setting, leaf)?;
            if two_sided && documents.len() > 1 && pages.len() % 2 == 1 {
                pages.push(Frame::new(leaf.size).into());
            }
            Ok(pages)
        };
        let pages: Vec<Result<Vec<Page>>> = documents.par_iter().map(typeset).collect();
        let pages = pages.into_iter().collect::<Result<Vec<_>>>()?;
        let lengths: Vec<usize> = pages.iter().map(Vec::len).collect();
        let pages: Vec<Page> = pages.into_iter().flatten().collect();
        let settings = documents.iter().map(|(_, setting)| setting.as_chosen(options).sizes());
        let [size, least] = settings.min_by(|a, b| a[0].total_cmp(&b[0])).unwrap_or_default();
        let documents: Vec<Document> =
            documents.into_iter().map(|(document, _)| document).collect();
        let page = TextPage { leaf, size, least, two_sided, options: options.plain() };
        let summary = Message::new("summary-pages").with("count", pages.len());
        let publication = Self {
            summary: vec![summary.with("paper", options.paper)],
            text: Some((documents.into(), page.into())),
            duplex: options.duplex,
            ..Self::of_sheets(title, pages.into(), options.lang)
        };
        Ok((publication, lengths))
    }

    /// Followed by the same in large print, whose text keeps its size in every format.
    pub(crate) fn with_large_print(mut self, large: Self, size: f64) -> Self {
        let (first, second, count) = (self.pages.clone(), large.pages.clone(), self.page_count());
        let page =
            move |index| if index < count { first.get(index) } else { second.get(index - count) };
        self.pages = Pages::new(count + large.page_count(), page);
        if let (Some((documents, _)), Some((others, _))) = (&mut self.text, large.text) {
            let others = others.iter().map(|it| Document { text_size: Some(size), ..it.clone() });
            *documents = documents.iter().cloned().chain(others).collect();
        }
        self.warnings.extend(large.warnings);
        self
    }

    pub(crate) fn in_ink(self, ink: Ink) -> Self {
        if ink == Ink::Colour {
            return self;
        }
        let (pages, blackener) = (self.pages.clone(), Blackener::default());
        let black = move |index| {
            let page = pages.get(index);
            Page { frame: blackener.frame(&page.frame), ..page }
        };
        Self { pages: Pages::new(self.page_count(), black), ..self }
    }

    /// How many pages there are. There is always one at least.
    pub fn page_count(&self) -> usize {
        self.pages.count()
    }

    /// What the user should know, though it did not stop the work.
    pub fn warnings(&self) -> &[String] {
        let word = |warning: &Diagnostic| warning.text(&Language::default());
        self.worded_warnings.get_or_init(|| self.warnings.iter().map(word).collect())
    }

    /// All the pages, as a PDF file.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        self.pdf_with_progress(&|_| {})
    }

    pub(crate) fn pdf_with_progress(&self, progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<u8>> {
        pdf::write(
            &self.pages,
            pdf::Settings {
                title: &self.title,
                language: self.language,
                duplex: self.duplex,
                is_for_a_press: self.is_for_a_press,
            },
            progress,
        )
    }

    /// One page, counted from 0, as an SVG file.
    pub fn svg(&self, page: usize) -> Result<String> {
        svg::write(&self.page(page)?, &self.title, false)
    }

    /// One page, counted from 0, as a PNG file.
    pub fn png(&self, page: usize, dpi: u32) -> Result<Vec<u8>> {
        png::write(&self.page(page)?.frame, dpi)
    }

    /// The whole, as one web page that needs no other file.
    pub fn html(&self) -> Result<String> {
        if let Some(slides) = &self.slides {
            return html::slides(&self.title, self.language, &self.pages, &slides.show);
        }
        match &self.text {
            Some((documents, page)) => {
                html::documents(&self.title, documents, &self.pages, self.game.as_ref(), page)
            }
            None if self.page_count() <= MAX_HTML_SHEETS => {
                html::sheets(&self.title, self.language, &self.pages)
            }
            None => Err(Error::refusal("output-too-many-sheets")
                .with("count", self.page_count())
                .advise(Hint::new("output-pdf-holds-more").with("most", MAX_HTML_SHEETS))),
        }
    }

    pub(crate) fn docx(&self) -> Result<Vec<u8>> {
        let (documents, page) = self.text.as_ref().ok_or_else(|| Error::bug("there is no text"))?;
        docx::write(&self.title, documents, page)
    }

    pub(crate) fn pptx(&self) -> Result<Vec<u8>> {
        pptx::write(
            &self.title,
            self.slides.as_ref().ok_or_else(|| Error::bug("there are no slides"))?,
        )
    }

    pub(crate) fn page(&self, index: usize) -> Result<Page> {
        if index >= self.page_count() {
            return Err(Error::refusal("output-no-such-page")
                .with("page", index)
                .advise(Hint::new("output-pages-run-to").with("last", self.page_count() - 1)));
        }
        Ok(self.pages.get(index))
    }
}

impl std::fmt::Debug for Publication {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Publication")
            .field("title", &self.title)
            .field("pages", &self.page_count())
            .finish()
    }
}
