//! The commands that write files: `pdf`, `svg`, `png`, `html` and `pack`.

use std::path::Path;

use super::decks;
use super::flags::*;
use super::given::Given;
use super::inputs::Inputs;
use super::target::{Format, Pack};
use super::writer::{self, Destination, Job};
use super::{conflicts, files, settings, spelling};
use crate::error::{Error, Result};
use crate::export::png;
use crate::graphics::geom::Length;
use crate::options::{KeyPlace, Layout, Options, Shop};
use crate::part::pack::{self, Item, Role};
use crate::part::{self, Part};

const DEFAULT_FOLDER: &str = "output";
/// The class that a pack is made for when it is told nothing.
const USUAL_CLASS: u32 = 30;

pub fn part(given: &Given, format: Format, part: Part) -> Result<()> {
    let mut inputs = Inputs::new(given)?;
    let deck = given.target.takes(SCHEME).then(|| decks::chosen(&mut inputs)).transpose()?;
    let mut options = settings::options(
        &mut inputs,
        deck.as_ref().is_some_and(|(deck, _)| deck.stencil().is_none()),
    )?;
    if let Some(shop) = options.shop.filter(|&shop| shop_format(shop) != format) {
        return Err(Error::usage(format!("--shop {shop} does not take {format} files"))
            .hint(format!("run 'cardgen {} --shop {shop}'", shop_format(shop))));
    }
    check_resolution(given, &[format], &options)?;
    if part == Part::Lesson {
        assume_a_class(given, &mut options);
    }
    let cut = given.has(CUT);
    let job = |name: String, publication| Job {
        name: if cut { format!("{name}-cut") } else { name },
        publication,
        format,
        cut,
    };

    let jobs = match &deck {
        None if part == Part::Chart => vec![job("how-many-cards".into(), part::chart(&options)?)],
        None => vec![job(
            format!("calibration-{}", files::slug(&options.paper.to_string())),
            part::calibration(&options)?,
        )],
        Some((deck, name)) => {
            let name = particular(name, given, &options);
            let mut jobs =
                vec![job(format!("{name}-{part}"), blamed(part.make(deck, &options), &inputs)?)];
            let labelled = deck.with_companion().any(|deck| !deck.labels().are_numbers());
            let needs_a_crib = labelled || options.key == KeyPlace::Hidden;
            if part == Part::Cards && needs_a_crib && deck.stencil().is_none() {
                if given.has(OUTPUT) || cut {
                    inputs.notes.push(
                        "the performer also needs the crib: use --out-dir to get it beside the cards"
                            .into(),
                    );
                } else {
                    let crib = blamed(Part::Crib.make(deck, &options), &inputs)?;
                    // A shop's PNGs are for uploading, and the crib is not.
                    let format = if options.shop.is_some() { Format::Pdf } else { format };
                    jobs.push(Job { format, ..job(format!("{name}-{}", Part::Crib), crib) });
                }
            }
            jobs
        }
    };
    let destination = match given.path(OUTPUT) {
        Some(path) => {
            conflicts::rule_out(given, &[OUT_DIR], "-o", "-o gives the whole path")?;
            Destination::file(path, format)?
        }
        None => {
            Destination::Folder(given.path(OUT_DIR).unwrap_or(Path::new(DEFAULT_FOLDER)).into())
        }
    };
    writer::write(&jobs, &destination, &inputs)
}

pub fn pack(given: &Given, pack: Pack) -> Result<()> {
    let formats = formats(given)?;
    let mut inputs = Inputs::new(given)?;
    let (items, name, options) = if pack == Pack::Match {
        let (pairs, phrase) = spelling::pairs_and_phrase(given)?;
        let options = with_bleed(given, settings::options(&mut inputs, false)?);
        (pack::matching(pairs, &phrase, &options)?, format!("match-{}-pairs", pairs.get()), options)
    } else {
        let (deck, name) = decks::chosen(&mut inputs)?;
        let mut options = settings::options(&mut inputs, deck.stencil().is_none())?;
        check_resolution(given, &formats, &options)?;
        let items = if pack == Pack::Classroom {
            assume_a_class(given, &mut options);
            pack::classroom(&deck, &options)
        } else {
            options = with_bleed(given, options);
            pack::magician(&deck, &options)
        };
        (blamed(items, &inputs)?, format!("{}-{pack}", particular(&name, given, &options)), options)
    };

    let mut jobs = Vec::new();
    for Item { name, publication, role } in items {
        let job =
            |format, cut| Job { name: name.into(), publication: publication.clone(), format, cut };
        match (role, options.shop) {
            (Role::Cards, Some(shop)) => jobs.push(job(shop_format(shop), false)),
            (Role::CutFile, _) => jobs.push(job(Format::Svg, true)),
            (Role::Playable, _) if !given.has(FORMAT) => {
                jobs.extend([job(Format::Pdf, false), job(Format::Html, false)])
            }
            _ => jobs.extend(formats.iter().map(|&format| job(format, false))),
        }
    }
    let folder =
        given.path(OUT_DIR).map_or_else(|| Path::new(DEFAULT_FOLDER).join(name), Into::into);
    writer::write(&jobs, &Destination::Folder(folder), &inputs)
}

/// A deck's name with the class or the shop that it is for, so that one does not replace another.
fn particular(name: &str, given: &Given, options: &Options) -> String {
    let class = given
        .path(ROSTER)
        .map(|path| files::slug(&files::stem(path)))
        .filter(|slug| !slug.is_empty());
    let parts = [Some(name.into()), class, options.shop.map(|shop| shop.to_string())];
    parts.into_iter().flatten().collect::<Vec<String>>().join("-")
}

/// Refuses pages of too many pixels before a whole class's are laid out.
fn check_resolution(given: &Given, formats: &[Format], options: &Options) -> Result<()> {
    let on_paper = options.layout != Layout::Single && options.shop.is_none();
    if on_paper && formats.contains(&Format::Png) {
        png::dimensions(options.paper.size(), writer::dpi(given)?)?;
    }
    Ok(())
}

fn assume_a_class(given: &Given, options: &mut Options) {
    if !given.has(SETS) && !given.has(ROSTER) {
        options.sets = USUAL_CLASS;
    }
}

/// A pack's two-sided sheets get bleed unasked, since no home printer lines up its two sides.
fn with_bleed(given: &Given, options: Options) -> Options {
    let two_sided_sheets =
        options.has_backs() && options.layout == Layout::Sheet && options.stock.is_none();
    match two_sided_sheets && !given.has(BLEED) {
        true => Options { bleed: Length::inches(0.125), ..options },
        false => options,
    }
}

fn formats(given: &Given) -> Result<Vec<Format>> {
    let mut formats: Vec<Format> = Vec::new();
    for name in given.text(FORMAT)?.unwrap_or("pdf").split(',') {
        let format = name.parse()?;
        formats.extend(Some(format).filter(|format| !formats.contains(format)));
    }
    if given.has(DPI) && !formats.contains(&Format::Png) {
        return Err(Error::usage("--dpi has nothing to do without PNG files")
            .hint("add png to --format, or leave it out"));
    }
    Ok(formats)
}

fn shop_format(shop: Shop) -> Format {
    if shop == Shop::DriveThru { Format::Pdf } else { Format::Png }
}

/// When a user's own entries cannot be laid out, the error says which file they came from.
fn blamed<T>(result: Result<T>, inputs: &Inputs) -> Result<T> {
    result.map_err(|error| match inputs.source_of_entries() {
        Some(source) if !error.is_wrong_usage() => error.within(source.display().to_string()),
        _ => error,
    })
}
