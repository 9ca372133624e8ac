//! The files that a run reads: fonts, lists and pictures.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::RwLock;

use rayon::prelude::*;

use super::files;
use super::flags::*;
use super::given::Given;
use crate::basics::limits::{MAX_FONT_BYTES, MAX_PICTURE_BYTES, MAX_PICTURES, MAX_PIXELS};
use crate::basics::numbers::{counted, grouped};
use crate::error::{Error, Result};
use crate::graphics::font::{Fonts, Style};
use crate::graphics::picture::Picture;
use crate::list::{self, Purpose};

/// The pixels that a whole deck of pictures may keep, and the most that one may, along a side.
const DECK_PIXELS: f64 = 60e6;
const LONGEST_SIDE: f64 = 1500.0;

/// Reads the files that a run names, and remembers what it read.
pub struct Inputs<'a> {
    pub given: &'a Given<'a>,
    pub fonts: Fonts,
    /// No output may replace one of these.
    pub paths: Vec<PathBuf>,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

impl<'a> Inputs<'a> {
    pub fn new(given: &'a Given<'a>) -> Result<Self> {
        let (fonts, paths, notes, warnings) = Default::default();
        let mut inputs = Self { given, fonts, paths, notes, warnings };
        if let Some(path) = given.path(FONT) {
            inputs.fonts = inputs.load(path, MAX_FONT_BYTES, Fonts::with_own)?;
        }
        Ok(inputs)
    }

    /// Reads a file and makes something of it. Any error names the file.
    pub fn load<T>(
        &mut self,
        path: &Path,
        limit: usize,
        make: impl FnOnce(Vec<u8>) -> Result<T>,
    ) -> Result<T> {
        self.paths.push(path.into());
        files::read(path, limit)
            .and_then(make)
            .map_err(|error| error.within(path.display().to_string()))
    }

    /// The file or folder that the deck's entries came from, if they are the user's.
    pub fn source_of_entries(&self) -> Option<&'a Path> {
        self.given.path(WORDS).or(self.given.path(PICTURES))
    }

    pub fn list(&mut self, path: &Path, purpose: Purpose) -> Result<Vec<String>> {
        // With two lists, --column is for the words if they are in a table, or else the roster.
        let words_in_a_table = self
            .given
            .path(WORDS)
            .is_some_and(|path| files::has_ending(path, &["csv", "tsv", "xlsx"]));
        let two_lists = self.given.has(WORDS) && self.given.has(ROSTER);
        let column = self
            .given
            .text(COLUMN)?
            .filter(|_| !two_lists || words_in_a_table == (purpose == Purpose::Words));
        let (name, fonts) =
            (path.file_name().unwrap_or_default().to_string_lossy(), self.fonts.clone());
        let is_drawn = self.given.target.takes(FONT);
        let list = self.load(path, list::MAX_FILE_BYTES, |bytes| {
            let list = list::read(&name, &bytes, purpose, column)?;
            for entry in list.entries.iter().filter(|entry| is_drawn && !entry.text.is_ascii()) {
                fonts
                    .line(&entry.text, Style::new(1.0).bold())
                    .map_err(|error| error.within(format!("line {}", entry.line)))?;
            }
            Ok(list)
        })?;
        let entries: Vec<String> = list.entries.into_iter().map(|entry| entry.text).collect();
        let mut seen = HashSet::new();
        if let Some(twin) = entries
            .iter()
            .find(|entry| purpose == Purpose::Words && !seen.insert(entry.to_lowercase()))
        {
            self.warnings.push(format!(
                "{}: '{twin}' differs from another entry only in its capitals",
                path.display()
            ));
        }
        let columns = if list.columns.is_empty() {
            String::new()
        } else {
            format!(" ({})", list.columns.join(" and "))
        };
        self.note_read(
            &entries,
            if purpose == Purpose::Words { "word" } else { "name" },
            &format!("{}{columns}", path.display()),
        );
        self.warnings.extend(list.notes.iter().map(|note| format!("{}: {note}", path.display())));
        Ok(entries)
    }

    pub fn pictures(&mut self, folder: &Path) -> Result<Vec<(String, Picture)>> {
        let in_folder = |error: Error| error.within(folder.display().to_string());
        let (paths, others) = files::pictures_in(folder).map_err(in_folder)?;
        self.warnings.extend(
            others.iter().map(|path| {
                format!("{} was left out: save it as PNG, JPEG or WebP", path.display())
            }),
        );
        if !(1..=MAX_PICTURES).contains(&paths.len()) {
            let found = Error::new(format!(
                "the folder holds {} PNG, JPEG or WebP pictures",
                grouped(paths.len())
            ));
            return Err(in_folder(
                found.hint(format!("a deck takes 1 to {}", grouped(MAX_PICTURES))),
            ));
        }
        let longest = (DECK_PIXELS / paths.len() as f64).sqrt().min(LONGEST_SIDE);
        let memory = RwLock::new(());
        let load = |path: &PathBuf| {
            let caption = files::stem(path).replace('_', " ");
            self.fonts.line(&caption, Style::new(1.0).bold())?;
            let bytes = files::read(path, MAX_PICTURE_BYTES)?;
            let _turn = match Picture::pixels_in(&bytes) > MAX_PIXELS / 3 {
                true => (Some(memory.write()), None),
                false => (None, Some(memory.read())),
            };
            let picture = Picture::decode(&bytes)?;
            Ok((caption, picture.shrunk(longest / picture.size().max_side())))
        };
        let mut pictures = Vec::new();
        // Two at a time, and a very large one alone, since it can take a gigabyte to scale down.
        for pair in paths.chunks(2) {
            let loaded: Vec<Result<_>> = pair
                .par_iter()
                .map(|path| {
                    load(path).map_err(|error: Error| error.within(path.display().to_string()))
                })
                .collect();
            pictures.extend(loaded.into_iter().collect::<Result<Vec<_>>>()?);
        }
        let captions: Vec<String> = pictures.iter().map(|(caption, _)| caption.clone()).collect();
        self.note_read(&captions, "picture", &folder.display().to_string());
        self.paths.extend(paths);
        Ok(pictures)
    }

    fn note_read(&mut self, entries: &[String], noun: &str, source: &str) {
        let span = match entries {
            [first, .., last] => format!("'{first}' to '{last}'"),
            _ => format!("'{}'", entries.concat()),
        };
        self.notes.push(format!("read {} from {source}: {span}", counted(entries.len(), noun)));
    }
}
