//! Pictures as image objects.

use std::collections::BTreeMap;

use printpdf::{DictItem, ExternalStream};

use super::deflate;
use crate::error::Result;
use crate::graphics::colour::Colour;
use crate::graphics::picture::{Picture, Stored};

pub fn stream(picture: &Picture, cmyk: bool) -> Result<ExternalStream> {
    let colours = picture.pixels().map(|pixel| Colour([pixel[0], pixel[1], pixel[2]]));
    let (space, filter, content) = if cmyk {
        ("DeviceCMYK", "FlateDecode", deflate(&colours.flat_map(Colour::cmyk).collect::<Vec<_>>()))
    } else if let Stored::Jpeg(bytes) = picture.stored()? {
        ("DeviceRGB", "DCTDecode", bytes.clone())
    } else {
        (
            "DeviceRGB",
            "FlateDecode",
            deflate(&colours.flat_map(|colour| colour.0).collect::<Vec<_>>()),
        )
    };
    let mut stream = image(picture, space, filter, content);
    if !picture.is_opaque() {
        let opacity: Vec<u8> = picture.pixels().map(|pixel| pixel[3]).collect();
        let mask = image(picture, "DeviceGray", "FlateDecode", deflate(&opacity));
        stream.dict.insert("SMask".into(), DictItem::Stream { stream: mask });
    }
    Ok(stream)
}

fn image(picture: &Picture, space: &str, filter: &str, content: Vec<u8>) -> ExternalStream {
    let (width, height) = picture.dimensions();
    let names =
        [("Type", "XObject"), ("Subtype", "Image"), ("ColorSpace", space), ("Filter", filter)];
    let numbers = [("Width", width), ("Height", height), ("BitsPerComponent", 8)];
    let mut dict =
        BTreeMap::from(names.map(|(key, name)| (key.into(), DictItem::Name(name.into()))));
    dict.extend(numbers.map(|(key, number)| (key.into(), DictItem::Int(number.into()))));
    ExternalStream { dict, content, compress: false }
}
