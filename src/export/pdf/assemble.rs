//! Puts painted pages into a printpdf document that holds their fonts, forms and pictures, and adds
//! what printpdf has no way to say.

use lopdf::{
    Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary, text_string,
};
use printpdf::{
    DictItem, ExternalStream, ExternalXObject, Mm, Op, PdfDocument, PdfFontHandle, PdfPage, Pt,
    TextItem, XObject,
};
use rayon::prelude::*;

use super::assets::Assets;
use super::{Painted, Settings, deflate, failure, images, operators, outline};
use crate::basics::numbers::rounded;
use crate::basics::random::fingerprint;
use crate::error::Result;
use crate::graphics::frame::Frame;
use crate::graphics::geom::Rect;
use crate::options::Duplex;

pub fn assemble(pages: Vec<Painted>, assets: &Assets, settings: Settings) -> Result<Vec<u8>> {
    let mut document = operators::to_lopdf(&skeleton(assets, settings.cmyk)?)?;
    finish(&mut document, pages, settings).map_err(failure)?;
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).map_err(failure)?;
    Ok(bytes)
}

/// A document of every asset, with one page that shows every glyph so that its font is embedded.
fn skeleton(assets: &Assets, cmyk: bool) -> Result<PdfDocument> {
    let mut document = PdfDocument::new("");
    let mut ops = vec![Op::StartTextSection];
    for font in &assets.fonts {
        document.resources.fonts.map.insert(font.id.clone(), font.embedded()?);
        ops.push(Op::SetFont { font: PdfFontHandle::External(font.id.clone()), size: Pt(1.0) });
        ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(font.specimen())] });
    }
    ops.push(Op::EndTextSection);
    document.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), ops));

    let mut add = |name, stream| {
        let object = ExternalXObject { stream, width: None, height: None, dpi: None };
        document.resources.xobjects.map.insert(name, XObject::External(object));
    };
    let contents = operators::encode(assets.forms.iter().map(AsRef::as_ref), assets, cmyk)?;
    for (frame, content) in assets.forms.iter().zip(contents) {
        add(assets.form_name(frame), form(frame, &content));
    }
    let stream = |picture| images::stream(picture, cmyk);
    let streams: Vec<_> = match assets.pictures.len() {
        // No threads are started for a sheet that has no use for them.
        ..=1 => assets.pictures.iter().map(stream).collect(),
        _ => assets.pictures.par_iter().map(stream).collect(),
    };
    for (picture, stream) in assets.pictures.iter().zip(streams) {
        add(assets.picture_name(picture), stream?);
    }
    Ok(document)
}

fn form(frame: &Frame, content: &[u8]) -> ExternalStream {
    // A form always clips to its box, so one that should not is given room for its strokes.
    let bounds = frame.bounds().inset(if frame.clips { 0.0 } else { 8.0 });
    let corners = [bounds.x0, bounds.y0, bounds.x1, bounds.y1]
        .map(|at| DictItem::Real(rounded(at, 3) as f32));
    let names = [("Type", "XObject"), ("Subtype", "Form"), ("Filter", "FlateDecode")];
    let names = names.map(|(key, name)| (key.into(), DictItem::Name(name.into())));
    let dict =
        names.into_iter().chain([("BBox".into(), DictItem::Array(corners.into()))]).collect();
    ExternalStream { dict, content: deflate(content), compress: false }
}

fn finish(document: &mut Document, pages: Vec<Painted>, settings: Settings) -> lopdf::Result<()> {
    let tree = document.catalog()?.get(b"Pages")?.as_reference()?;
    let resources = take_specimen_page(document)?;
    tidy_streams(document, resources);

    let mut digest = fingerprint(settings.title.as_bytes());
    let (mut kids, mut bookmarks) = (Vec::new(), Vec::new());
    for page in pages {
        digest = digest.rotate_left(1) ^ fingerprint(&page.deflated);
        let contents = document
            .add_object(Stream::new(dictionary! { "Filter" => "FlateDecode" }, page.deflated));
        let paper = pdf_box(page.size.to_rect());
        let mut entries = dictionary! {
            "Type" => "Page", "Parent" => tree, "MediaBox" => paper.clone(),
            "Resources" => resources, "Contents" => contents,
        };
        if let Some(trim) = page.trim {
            entries.set("BleedBox", paper);
            // The bleed is the same all round, so the box is the same with y either way up.
            entries.set("TrimBox", pdf_box(trim));
        }
        let id = document.add_object(entries);
        kids.push(Object::from(id));
        bookmarks
            .extend(page.bookmarks.into_iter().map(|mark| (id, page.size.height - mark.y, mark)));
    }
    document.set_object(
        tree,
        dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids },
    );

    let outline = outline::add(document, &bookmarks);
    let catalog = document.catalog_mut()?;
    if let Some(outline) = outline {
        catalog.set("Outlines", outline);
    }
    catalog.set("Lang", text_string(settings.language.tag()));
    catalog.set("ViewerPreferences", viewer_preferences(settings.duplex));

    // No dates, and an identifier made from the contents: the same command gives the same bytes.
    let info = document.trailer.get(b"Info")?.as_reference()?;
    document.set_object(
        info,
        dictionary! { "Title" => text_string(settings.title), "Creator" => text_string("cardgen") },
    );
    let id = Object::String(digest.to_be_bytes().into(), StringFormat::Hexadecimal);
    document.trailer.set("ID", vec![id.clone(), id]);
    document.version = "1.7".into();
    Ok(())
}

/// Removes the skeleton's page, and returns its resources for the real pages to share.
fn take_specimen_page(document: &mut Document) -> lopdf::Result<ObjectId> {
    let page = document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let resources = document.get_dictionary(page)?.get(b"Resources")?.as_reference()?;
    // Emptied, since removing them would leave gaps in the cross-reference table.
    for unused in document.get_page_contents(page).into_iter().chain([page]) {
        document.set_object(unused, Object::Null);
    }
    Ok(resources)
}

/// Gives each form the resources that it draws with, and deflates what printpdf left plain.
fn tidy_streams(document: &mut Document, resources: ObjectId) {
    for stream in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|name| name == b"Form") {
            stream.dict.set("Resources", resources);
        }
        if !stream.dict.has(b"Filter") {
            stream.dict.set("Filter", "FlateDecode");
            stream.set_content(deflate(&stream.content));
        }
    }
}

fn viewer_preferences(duplex: Option<Duplex>) -> Dictionary {
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    match duplex {
        Some(Duplex::LongEdge) => preferences.set("Duplex", "DuplexFlipLongEdge"),
        Some(Duplex::ShortEdge) => preferences.set("Duplex", "DuplexFlipShortEdge"),
        None => {}
    }
    preferences
}

fn pdf_box(rect: Rect) -> Vec<Object> {
    [rect.x0, rect.y0, rect.x1, rect.y1].map(|at| Object::Real(rounded(at, 4) as f32)).into()
}
