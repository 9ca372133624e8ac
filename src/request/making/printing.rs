//! The requests that make files: a part in one format, or a pack.

use std::path::Path;
use std::sync::Arc;

use super::{bulk, cutters, settings};
use crate::basics::limits::MAX_FILES;
use crate::export::format::{Format, Holds};
use crate::export::png;
use crate::export::publication::Publication;
use crate::kit;
use crate::kit::lesson::Tickets;
use crate::kit::pack::{self, Delivery, Member};
use crate::kit::part::Part;
use crate::kit::trick::Trick;
use crate::options::Shop;
use crate::prelude::*;
use crate::request::choices::target::{Pack, role};
use crate::request::choices::{defaults, kind};
use crate::request::input::files;
use crate::request::input::inputs::Inputs;
use crate::request::outcome::output::Edition;
use crate::request::{Plan, Request};

const USUAL_FOLDER: &str = "output";
/// Formats that we do not write, but that people may hope to get by naming them.
const FOREIGN_ENDINGS: [&str; 6] = ["jpg", "jpeg", "gif", "webp", "doc", "ppt"];

pub fn part(inputs: &mut Inputs, format: Format, part: Part) -> Result<Plan> {
    let request = inputs.request;
    let trick = inputs.target.plays(role::TRICK).then(|| (request.trick().prepare)(inputs));
    let trick = trick.transpose()?;
    let options = &settings::options(inputs)?;
    if let Some(wanted) = options.shop.map(shop_format).filter(|&wanted| wanted != format) {
        let error = Error::refusal("output-shop-format").with("format", format).about(Field::SHOP);
        return Err(
            error.advise(Hint::set(Field::MAKE, format!("{wanted} {part}")).omitting(Field::CUT))
        );
    }
    request.get(Field::OUTPUT).map_or(Ok(()), |name| check_name(name, format, part))?;
    check_resolution(request, &[format], options)?;
    let for_cutting = request.has(Field::CUT);
    let (family, made) = match &trick {
        Some((trick, name)) => (
            particular(name, request, options),
            part_and_its_aid(inputs, &**trick, format, part, options)?,
        ),
        None => {
            let name = format!("calibration-{}", files::slug(&options.paper.to_string()));
            (name, vec![(part.name(), format, kit::calibration(options)?)])
        }
    };
    let edition = |(part, format, publication): (&str, _, Publication)| {
        // What no choice of the trick's can change has a name of its own.
        let own = inputs.target.plays(role::CHOICES).then(|| format!("-{part}{}", whose(request)));
        let (own, cut) = (own.unwrap_or_default(), if for_cutting { "-cut" } else { "" });
        let (name, publication) =
            (format!("{family}{own}{cut}"), publication.in_ink(options.ink).into());
        Edition { name, part: part.into(), level: None, publication, format, for_cutting }
    };
    let editions = Vec::from_iter(made.into_iter().map(edition));
    let folder = (!request.has(Field::OUTPUT))
        .then(|| request.get(Field::OUT_DIR).unwrap_or(USUAL_FOLDER).into());
    let name = editions[0].name.clone();
    gather(inputs, &editions, options.paper, Plan { name, folder, family, ..Plan::default() })
}

/// A part, and any crib or key that it cannot be used without. Each comes with its name.
fn part_and_its_aid(
    inputs: &mut Inputs,
    trick: &dyn Trick,
    format: Format,
    part: Part,
    options: &Options,
) -> Result<Vec<(&'static str, Format, Publication)>> {
    let request = inputs.request;
    if part == Part::ExitTicket {
        let Tickets { slips, key, .. } = sourced(Tickets::new(trick, options), request)?;
        let mut made = vec![(part.name(), format, slips)];
        match request.has(Field::OUTPUT) {
            true => inputs.summary.push(not_made("summary-key-not-made")),
            false => made.push((pack::TICKET_KEY, format, key)),
        }
        return Ok(made);
    }
    let gift = (part == Part::Giveaway).then(|| other_gift(inputs)).transpose()?.flatten();
    let make =
        |part: Part| sourced(kit::make(part, gift.as_deref().unwrap_or(trick), options), request);
    let mut made = vec![(part.name(), format, make(part)?)];
    if request.brings_a_crib(inputs.target) {
        // A shop's PNGs are for uploading, and the crib is not.
        let format = options.shop.map_or(format, |_| Format::Pdf);
        made.push((Part::Crib.name(), format, make(Part::Crib)?));
    } else if request.needs_a_crib(inputs.target) && !request.has(Field::CUT) {
        inputs.summary.push(not_made("summary-crib-not-made"));
    }
    Ok(made)
}

/// The trick for the giveaway, as it usually is, unless that is the one being performed.
fn other_gift(inputs: &Inputs) -> Result<Option<Box<dyn Trick>>> {
    let (asked, files) = (inputs.request, inputs.files);
    let name =
        asked.get(Field::GIVEAWAY).map(names::simplified).or_else(|| asked.usual(Field::GIVEAWAY));
    let Some(name) = name.filter(|name| name != asked.trick().name) else { return Ok(None) };
    let request = &Request::new("pdf").with(Field::TRICK, name).with(Field::LANG, asked.language());
    Ok(Some((request.trick().prepare)(&mut Inputs::new(request, files)?)?.0))
}

fn not_made(id: &'static str) -> Diagnostic {
    Diagnostic::new(id).with("folder", Field::OUT_DIR)
}

pub fn pack(inputs: &mut Inputs, pack: Pack) -> Result<Plan> {
    let request = inputs.request;
    let asked_for = request.read(Field::FORMAT, kind::several::<Format>)?;
    let formats = asked_for.clone().unwrap_or(vec![Format::default()]);
    let (trick, name) = (request.trick().prepare)(inputs)?;
    let options = settings::options(inputs)?;
    check_resolution(request, &formats, &options)?;
    let shared = format!("{}-{}", particular(&name, request, &options), pack.0);
    let (members, name) = match pack {
        Pack::CLASSROOM => (kit::lesson::members(&*trick, &options), shared),
        Pack::MAGICIAN => (
            pack::magician(&*trick, other_gift(inputs)?.as_deref().unwrap_or(&*trick), &options),
            shared,
        ),
        _ => (pack::of_parts(request.trick().own_pack, &*trick, &options), name),
    };
    let members = sourced(members, request)?;

    let mut editions = Vec::new();
    for member in members {
        let name = member.name() + &whose(request);
        let Member { part, level, publication, delivery } = member;
        let formats = match (delivery, options.shop) {
            (Delivery::Cards, Some(shop)) => vec![shop_format(shop)],
            (Delivery::OnPaper, _) => {
                let all = formats_for(&publication, &formats).into_iter();
                all.filter(|&format| format == Format::Pdf).collect()
            }
            (Delivery::CutFile, _) => vec![Format::Svg],
            (Delivery::Playable, _) if asked_for.is_none() => vec![Format::Pdf, Format::Html],
            _ => formats_for(&publication, &formats),
        };
        let publication = Arc::new(publication.in_ink(options.ink));
        let for_cutting = delivery == Delivery::CutFile;
        let edition = |format| Edition {
            name: name.clone(),
            part: part.into(),
            level,
            publication: publication.clone(),
            format,
            for_cutting,
        };
        editions.extend(formats.into_iter().map(edition));
    }
    let own_folder = || Path::new(USUAL_FOLDER).join(&name).to_string_lossy().into_owned();
    let folder = Some(request.get(Field::OUT_DIR).map_or_else(own_folder, String::from));
    // A reprint joins the class's files, where a whole pack takes their place.
    let family = if request.has(Field::ONLY) { name.clone() } else { String::new() };
    let name = name + &whose(request);
    gather(inputs, &editions, options.paper, Plan { name, folder, family, ..Plan::default() })
}

/// What none of the formats can hold, as a Word file cannot hold cards, is a PDF instead.
fn formats_for(publication: &Publication, asked_for: &[Format]) -> Vec<Format> {
    let is_possible = |format: &Format| match format.traits().holds {
        Holds::Pages => true,
        Holds::Text => publication.text.is_some(),
        Holds::Slides => publication.slides.is_some(),
    };
    let possible: Vec<Format> = asked_for.iter().copied().filter(is_possible).collect();
    if possible.is_empty() { vec![Format::Pdf] } else { possible }
}

/// Gives a plan the files that the editions come to, and what there is to say of them.
fn gather(inputs: &mut Inputs, editions: &[Edition], paper: Paper, mut plan: Plan) -> Result<Plan> {
    let too_many = |count: usize| Error::refusal("output-too-many-files").with("count", count);
    let most: usize = editions.iter().map(Edition::most_files).sum();
    if most > MAX_FILES {
        return Err(
            too_many(most).advise(Hint::new("output-pdf-holds-more").with("most", MAX_FILES))
        );
    }
    let dpi = dpi(inputs.request)?;
    plan.outputs = editions.iter().flat_map(|edition| edition.outputs(dpi)).collect();
    if plan.outputs.len() > 1 && plan.folder.is_none() {
        let numbered = Hint::new("output-one-name").omitting(Field::OUTPUT);
        return Err(too_many(plan.outputs.len()).about(Field::OUTPUT).advise(numbered));
    }
    for edition in editions {
        plan.largest_picture = plan.largest_picture.max(edition.pixels(dpi)?);
        let Edition { name, publication, .. } = edition;
        // Beside other files, a cut file only repeats one of them.
        if (edition.for_cutting && editions.len() > 1)
            || plan.editions.iter().any(|told| told.name == *name)
        {
            continue;
        }
        let join = |first: Message, second| {
            Message::new("summary-between").with("first", first).with("second", second)
        };
        let facts = publication.summary.iter().cloned().reduce(join);
        inputs.summary.extend(facts.map(|facts| Diagnostic::from(facts).within(name)));
        inputs.warnings.extend(publication.warnings.iter().cloned());
        plan.editions.push(edition.clone());
    }
    cutters::warn_of_cricut(inputs, editions, paper);
    bulk::warn_of_bulk(inputs, editions, dpi)?;
    Ok(plan)
}

/// Refuses a name that promises another format, or that is not a file's.
fn check_name(name: &str, format: Format, part: Part) -> Result<()> {
    let other =
        Format::NAMED.iter().find(|row| row.1 != format && files::has_ending(name, &[row.0]));
    let refusal =
        |id| Error::refusal(id).with("name", name).with("format", format).about(Field::OUTPUT);
    if other.is_some() || files::has_ending(name, &FOREIGN_ENDINGS) {
        let renamed =
            Hint::set(Field::OUTPUT, Path::new(name).with_extension(format.to_string()).display());
        let remade = other.map(|(other, _)| Hint::set(Field::MAKE, format!("{other} {part}")));
        return Err(refusal("output-wrong-ending").advise(renamed).advise_each(remade));
    }
    if files::file_name(name).is_empty() || name.ends_with(std::path::is_separator) {
        return Err(refusal("output-not-a-file")
            .advise(Hint::set(Field::OUT_DIR, name).omitting(Field::OUTPUT)));
    }
    Ok(())
}

/// A trick's name with the class or the shop that it is for, so that one does not replace another.
fn particular(name: &str, request: &Request, options: &Options) -> String {
    let class = request
        .get(Field::ROSTER)
        .map(|name| files::slug(files::stem(name)))
        .filter(|slug| !slug.is_empty());
    let parts = [Some(name.into()), class, options.shop.map(|shop| shop.to_string())];
    parts.into_iter().flatten().collect::<Vec<String>>().join("-")
}

/// The end of the names of a reprint's files, which must not replace the class's.
fn whose(request: &Request) -> String {
    match request.values(Field::ONLY) {
        [] => String::new(),
        names => format!("-only-{}", files::slug(&names.join(" "))).trim_end_matches('-').into(),
    }
}

fn dpi(request: &Request) -> Result<u32> {
    Ok(request.read(Field::DPI, kind::count)?.unwrap_or(defaults::DPI))
}

/// Refuses pages of too many pixels before a whole class's are laid out.
fn check_resolution(request: &Request, formats: &[Format], options: &Options) -> Result<()> {
    let on_paper = options.layout != Layout::Single && options.shop.is_none();
    if on_paper && formats.iter().any(|format| format.traits().has_pixels) {
        png::dimensions(options.paper.size(), dpi(request)?)?;
    }
    Ok(())
}

fn shop_format(shop: Shop) -> Format {
    if shop == Shop::DriveThru { Format::Pdf } else { Format::Png }
}

/// When a user's own entries cannot be laid out, the error says which file they came from.
fn sourced<T>(result: Result<T>, request: &Request) -> Result<T> {
    result.map_err(|error| match request.own_entries() {
        Some((field, name)) if !error.is_wrong_usage() => error.within(name).about(field),
        _ => error,
    })
}
