//! Turns publications into files.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::flags::{DPI, QUIET};
use super::given::Given;
use super::inputs::Inputs;
use super::staging::Staging;
use super::summary::{summarise, warn_of_leftovers};
use super::target::Format;
use super::{console, files};
use crate::basics::limits::{MAX_FILES, MAX_PIXELS};
use crate::basics::numbers::{counted, grouped};
use crate::error::{Error, Result};
use crate::export::publication::Publication;
use crate::export::{png, svg};

/// A publication in one format.
pub struct Job {
    /// The file's name, less its page number and its ending.
    pub name: String,
    pub publication: Publication,
    pub format: Format,
    /// Only the pages with something to cut, for a cutting machine.
    pub cut: bool,
}

pub enum Destination {
    Folder(PathBuf),
    File(PathBuf),
    StandardOutput,
}

/// One file to write.
struct Output<'a> {
    job: &'a Job,
    page: usize,
    name: String,
}

impl Destination {
    pub fn file(path: &Path, format: Format) -> Result<Self> {
        if path == Path::new("-") {
            if matches!(format, Format::Pdf | Format::Png) && std::io::stdout().is_terminal() {
                return Err(Error::usage(format!(
                    "a {format} file would be gibberish on a terminal"
                ))
                .hint(format!("use -o FILE, or add '> cards.{format}'")));
            }
            return Ok(Self::StandardOutput);
        }
        let other =
            Format::NAMED.iter().find(|row| row.1 != format && files::has_ending(path, &[row.0]));
        if other.is_some()
            || files::has_ending(path, &["jpg", "jpeg", "gif", "webp", "doc", "docx"])
        {
            let or_run =
                other.map(|row| format!(", or run 'cardgen {}'", row.0)).unwrap_or_default();
            return Err(Error::usage(format!("{} is no name for a {format} file", path.display()))
                .hint(format!("end it in .{format}{or_run}")));
        }
        if path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Error::usage(format!("'{}' does not name a file", path.display()))
                .hint("name a file with -o, or a folder with --out-dir"));
        }
        Ok(Self::File(path.into()))
    }
}

pub fn dpi(given: &Given) -> Result<u32> {
    Ok(given.count(DPI)?.unwrap_or(300))
}

pub fn write(jobs: &[Job], destination: &Destination, inputs: &Inputs) -> Result<()> {
    let dpi = dpi(inputs.given)?;
    let quiet = inputs.given.has(QUIET);
    let outputs = plan(jobs, destination)?;
    let mut most_pixels = 1;
    for job in jobs.iter().filter(|job| job.format == Format::Png) {
        let (width, height) = png::dimensions(job.publication.page(0)?.frame.size, dpi)?;
        most_pixels = most_pixels.max(u64::from(width) * u64::from(height));
    }

    let bar = console::progress(outputs.iter().map(Output::pages).sum(), quiet);
    let path_of = |output: &Output| match destination {
        Destination::Folder(folder) => folder.join(&output.name),
        Destination::File(path) => path.clone(),
        Destination::StandardOutput => PathBuf::new(),
    };
    if let Destination::StandardOutput = destination {
        outputs.iter().try_for_each(|output| console::output(output.render(dpi, &bar)?))?;
    } else {
        let staging = Staging::begin(&inputs.paths);
        if let Destination::Folder(folder) = destination {
            staging.make_folder(folder)?;
        }
        let stage = |output: &Output| staging.add(&path_of(output), &output.render(dpi, &bar)?);
        // No more pages are drawn at once than together make the largest picture allowed.
        for batch in outputs.chunks((MAX_PIXELS / most_pixels).clamp(1, 64) as usize) {
            match batch {
                [one] => stage(one)?,
                _ => batch
                    .par_iter()
                    .map(stage)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .collect::<Result<()>>()?,
            }
        }
        staging.commit()?;
        bar.finish_and_clear();
        console::output(
            outputs
                .iter()
                .map(|output| format!("{}\n", path_of(output).display()))
                .collect::<String>(),
        )?;
    }
    drop(bar);
    summarise(jobs, inputs, quiet);
    if let Destination::Folder(folder) = destination {
        warn_of_leftovers(folder, jobs, &outputs.iter().map(|output| &output.name).collect());
    }
    Ok(())
}

/// The files that the jobs come to, if the destination can take them.
fn plan<'a>(jobs: &'a [Job], destination: &Destination) -> Result<Vec<Output<'a>>> {
    let too_many = |count: usize, hint: String| {
        Err(Error::usage(format!("that would take {}", counted(count, "file"))).hint(hint))
    };
    let most: usize = jobs
        .iter()
        .map(|job| if job.format.has_a_file_per_page() { job.publication.page_count() } else { 1 })
        .sum();
    if most > MAX_FILES {
        return too_many(
            most,
            format!("the limit is {}; a PDF holds many pages in one file", grouped(MAX_FILES)),
        );
    }
    let outputs: Vec<Output> = jobs.iter().flat_map(Job::outputs).collect();
    if outputs.len() > 1 && !matches!(destination, Destination::Folder(_)) {
        return too_many(
            outputs.len(),
            "-o names just one: use --out-dir, and they will be numbered".into(),
        );
    }
    Ok(outputs)
}

impl Job {
    /// Pages are numbered to a fixed width, so that they sort into the order to print or upload.
    fn outputs(&self) -> Vec<Output<'_>> {
        let count =
            if self.format.has_a_file_per_page() { self.publication.page_count() } else { 1 };
        let wanted =
            |&page: &usize| !self.cut || !self.publication.pages.get(page).tooling.cuts.is_empty();
        let pages: Vec<usize> = (0..count).filter(wanted).collect();
        let width = pages.len().to_string().len().max(2);
        let name =
            |index: usize| match (pages.len(), self.publication.fronts_and_backs && !self.cut) {
                (1, _) => self.name.clone(),
                (_, true) => {
                    format!("{}-{:0width$}-{}", self.name, index + 1, ["front", "back"][index % 2])
                }
                (_, false) => format!("{}-{:0width$}", self.name, index + 1),
            };
        let output = |(index, &page)| Output {
            job: self,
            page,
            name: format!("{}.{}", name(index), self.format),
        };
        pages.iter().enumerate().map(output).collect()
    }
}

impl Output<'_> {
    fn pages(&self) -> usize {
        if self.job.format.has_a_file_per_page() { 1 } else { self.job.publication.page_count() }
    }

    fn render(&self, dpi: u32, bar: &ProgressBar) -> Result<Vec<u8>> {
        let publication = &self.job.publication;
        let bytes = match self.job.format {
            Format::Pdf => return publication.pdf_with_progress(&|pages| bar.inc(pages as u64)),
            Format::Svg => {
                svg::write(&publication.page(self.page)?, &publication.title, self.job.cut)?.into()
            }
            Format::Png => publication.png(self.page, dpi)?,
            Format::Html => publication.html()?.into(),
        };
        bar.inc(self.pages() as u64);
        Ok(bytes)
    }
}
