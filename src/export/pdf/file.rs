//! A PDF's objects, written as they come.
//!
//! lopdf spells each object, but its own writer holds them all until the end, and every tagged
//! sheet adds a score of them.

use std::fmt::{self, Write as _};
use std::io::Write as _;

use lopdf::{Dictionary, Document, Object, Stream, Writer, dictionary};

use super::deflate;

/// Readers unpack a whole object stream to find one object, so none grows much past this.
const FULL_PACK: usize = 60_000;

/// An object's number. It is displayed as a reference to the object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Id(u32);

pub struct File {
    bytes: Vec<u8>,
    /// By object number. The first is never used.
    places: Vec<Place>,
    /// `None` in a version that is too old for object streams.
    pack: Option<Pack>,
}

#[derive(Clone, Copy)]
enum Place {
    Unwritten,
    At(u32),
    Packed(Id, u16),
}

#[derive(Default)]
struct Pack {
    members: Vec<Id>,
    index: String,
    text: String,
}

impl File {
    pub fn new(version: &str) -> Self {
        // Bytes past 127 tell a program that the file is not text.
        let bytes = [format!("%PDF-{version}\n%").as_bytes(), b"\xbb\xad\xc0\xde\n"].concat();
        Self { bytes, places: vec![Place::Unwritten], pack: (version >= "1.5").then(Pack::default) }
    }

    pub fn reserve(&mut self) -> Id {
        self.places.push(Place::Unwritten);
        Id(self.places.len() as u32 - 1)
    }

    pub fn add(&mut self, object: impl Into<Object>) -> Id {
        let id = self.reserve();
        self.put(id, object);
        id
    }

    pub fn put(&mut self, id: Id, object: impl Into<Object>) {
        // Writing to memory does not fail.
        self.enclose(id, |bytes| drop(Writer::write_object(bytes, &object.into())));
    }

    fn enclose(&mut self, id: Id, write: impl FnOnce(&mut Vec<u8>)) {
        self.places[id.0 as usize] = Place::At(self.bytes.len() as u32);
        let _ = writeln!(self.bytes, "{} 0 obj", id.0);
        write(&mut self.bytes);
        self.bytes.extend(b"\nendobj\n");
    }

    /// For one of many small objects, already spelt.
    pub fn pack(&mut self, id: Id, text: &str) {
        let Some(pack) = &mut self.pack else {
            return self.enclose(id, |bytes| bytes.extend(text.as_bytes()));
        };
        pack.members.push(id);
        let _ = write!(pack.index, "{} {} ", id.0, pack.text.len());
        pack.text.extend([text, "\n"]);
        if pack.text.len() >= FULL_PACK {
            self.write_pack();
        }
    }

    fn write_pack(&mut self) {
        let pack = self.pack.as_mut().map(std::mem::take);
        let Some(Pack { members, index, text }) = pack.filter(|pack| !pack.members.is_empty())
        else {
            return;
        };
        let entries = dictionary! {
            "Type" => "ObjStm", "N" => members.len() as i64, "First" => index.len() as i64,
        };
        let stream = self.add(deflated(entries, (index + &text).as_bytes()));
        for (member, place) in members.into_iter().zip(0..) {
            self.places[member.0 as usize] = Place::Packed(stream, place);
        }
    }

    /// Writes whatever an object of another document refers to, and makes it refer to the copies.
    pub fn adopt(&mut self, object: &mut Object, source: &mut Document) {
        match object {
            Object::Reference(old) => {
                let mut target = source.objects.remove(old).unwrap_or(Object::Null);
                self.adopt(&mut target, source);
                *object = self.add(target).into();
            }
            Object::Array(items) => items.iter_mut().for_each(|item| self.adopt(item, source)),
            Object::Dictionary(entries) | Object::Stream(Stream { dict: entries, .. }) => {
                entries.iter_mut().for_each(|(_, value)| self.adopt(value, source));
            }
            _ => {}
        }
    }

    pub fn finish(mut self, mut trailer: Dictionary) -> Vec<u8> {
        self.write_pack();
        let start = self.bytes.len();
        if self.pack.is_some() {
            let id = self.reserve();
            self.places[id.0 as usize] = Place::At(start as u32);
            trailer.extend(&dictionary! {
                "Type" => "XRef", "Size" => self.places.len() as i64,
                "W" => vec![1.into(), 4.into(), 2.into()],
            });
            let rows: Vec<u8> = self.places.iter().flat_map(Place::row).collect();
            self.put(id, deflated(trailer, &rows));
        } else {
            trailer.set("Size", self.places.len() as i64);
            let _ = writeln!(self.bytes, "xref\n0 {}", self.places.len());
            for place in &self.places {
                let _ = match place {
                    Place::At(offset) => writeln!(self.bytes, "{offset:010} 00000 n "),
                    _ => writeln!(self.bytes, "0000000000 65535 f "),
                };
            }
            let _ = writeln!(self.bytes, "trailer\n{}", spelt(&trailer.into()));
        }
        let _ = writeln!(self.bytes, "startxref\n{start}\n%%EOF");
        self.bytes
    }
}

impl Place {
    fn row(&self) -> [u8; 7] {
        let (kind, first, second) = match *self {
            Self::Unwritten => (0, 0, u16::MAX),
            Self::At(offset) => (1, offset, 0),
            Self::Packed(stream, place) => (2, stream.0, place),
        };
        let ([a, b, c, d], [e, f]) = (first.to_be_bytes(), second.to_be_bytes());
        [kind, a, b, c, d, e, f]
    }
}

pub fn deflated(mut entries: Dictionary, content: &[u8]) -> Stream {
    entries.set("Filter", "FlateDecode");
    Stream::new(entries, deflate(content))
}

/// For an object with no stream in it, and no string but ASCII and hexadecimal ones.
pub fn spelt(object: &Object) -> String {
    let mut bytes = Vec::new();
    let _ = Writer::write_object(&mut bytes, object);
    String::from_utf8(bytes).unwrap_or_default()
}

impl From<Id> for Object {
    fn from(id: Id) -> Self {
        Self::Reference((id.0, 0))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)?;
        f.write_str(" 0 R")
    }
}
