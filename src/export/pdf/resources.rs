//! Writes the fonts, forms and pictures that pages share.

use lopdf::{Dictionary, Object, Stream, dictionary};
use printpdf::{Mm, Op, PdfDocument, PdfFontHandle, PdfPage, Pt, TextItem};
use rayon::prelude::*;

use super::assets::Assets;
use super::file::{File, Id, deflated};
use super::geometry::corners;
use super::{failure, images, operators};
use crate::prelude::*;

pub fn write(id: Id, assets: &Assets, file: &mut File) -> Result<()> {
    let mut objects = Dictionary::new();
    let painted = operators::encode(assets.forms.iter().map(AsRef::as_ref), assets, false)?;
    for (frame, (content, _)) in assets.forms.iter().zip(painted) {
        objects.set(assets.form_name(frame).0, file.add(form(frame, &content, id)));
    }
    let streams = |print| images::streams(print, assets.is_for_a_press);
    let streams: Vec<_> = match assets.pictures.len() {
        // No threads are started for a sheet that has no use for them.
        ..=1 => assets.pictures.iter().map(streams).collect(),
        _ => assets.pictures.par_iter().map(streams).collect(),
    };
    for (print, streams) in assets.pictures.iter().zip(streams) {
        let (mut image, mask) = streams?;
        if let Some((key, mask)) = mask {
            image.dict.set(key, file.add(mask));
        }
        objects.set(assets.picture_name(print).0, file.add(image));
    }
    let fonts = fonts(assets, file)?;
    file.put(id, dictionary! { "Font" => fonts, "XObject" => objects });
    Ok(())
}

/// printpdf embeds the glyphs that a document shows, so it is given a page that shows them all.
fn fonts(assets: &Assets, file: &mut File) -> Result<Object> {
    let mut document = PdfDocument::new("");
    let mut ops = vec![Op::StartTextSection];
    for font in &assets.fonts {
        document.resources.fonts.map.insert(font.id.clone(), font.embedded()?);
        ops.push(Op::SetFont { font: PdfFontHandle::External(font.id.clone()), size: Pt(1.0) });
        ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(font.specimen())] });
    }
    ops.push(Op::EndTextSection);
    document.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), ops));

    let mut written = operators::to_lopdf(&document)?;
    let streams = written.objects.values_mut().filter_map(|object| object.as_stream_mut().ok());
    for stream in streams.filter(|stream| !stream.dict.has(b"Filter")) {
        *stream = deflated(std::mem::take(&mut stream.dict), &stream.content);
    }
    let page = written.page_iter().next().ok_or_else(|| failure("the specimen has no page"))?;
    let resources =
        written.get_dictionary(page).and_then(|page| written.get_dict_in_dict(page, b"Resources"));
    let fonts = resources.map_err(failure)?.get(b"Font");
    let mut fonts = fonts.cloned().unwrap_or_else(|_| Dictionary::new().into());
    file.adopt(&mut fonts, &mut written);
    Ok(fonts)
}

fn form(frame: &Frame, content: &[u8], resources: Id) -> Stream {
    // A form always clips to its box, so one that should not is given room for its strokes.
    let bounds = frame.bounds().inset(if frame.clips { 0.0 } else { 8.0 });
    let entries = dictionary! {
        "Type" => "XObject", "Subtype" => "Form", "Resources" => resources,
        "BBox" => Vec::from(corners(bounds).map(Object::Real)),
    };
    deflated(entries, content)
}
