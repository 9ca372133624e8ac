//! A zip of XML parts, each of which goes by as a stream.

use std::io::{BufReader, Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::error::Result;
use crate::list::format::{damaged, unreadable};
use crate::list::limits::{MAX_UNPACKED_BYTES, check};

const MAX_PARTS: usize = 5_000;
/// Tiny elements cost far more time than their bytes suggest.
const MAX_XML_EVENTS: usize = 8_000_000;

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    unpacked: usize,
    events: usize,
}

/// Names have no prefix, since programs differ in those.
pub enum Xml<'a> {
    Open(&'a str, Attributes<'a>),
    Text(&'a str),
    Close(&'a str),
}

#[derive(Clone, Copy)]
pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    /// The last, if several have this name.
    pub fn get(self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        let found = all
            .with_checks(false)
            .flatten()
            .filter(|it| it.key.local_name().as_ref() == name)
            .last()?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
    }

    pub fn number(self, name: &str) -> Option<usize> {
        Some(self.get(name)?.parse::<u32>().unwrap_or(u32::MAX) as usize)
    }

    pub fn is(self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|value| values.contains(&&*value))
    }
}

/// From one part to another.
pub struct Link {
    pub id: String,
    pub kind: String,
    pub part: String,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        check(archive.len(), MAX_PARTS, "listlimit-complex")?;
        Ok(Self { archive, unpacked: 0, events: 0 })
    }

    /// Programs disagree on the case of a part's name, and on which way its slashes lean.
    fn index_of(&self, part: &str) -> Option<usize> {
        let is_it = |name: &str| name.replace('\\', "/").eq_ignore_ascii_case(part);
        self.archive.file_names().position(|name| name.is_ok_and(|name| is_it(&name)))
    }

    pub fn has(&self, part: &str) -> bool {
        self.index_of(part).is_some()
    }

    /// Those of a part, or with no name those of the package.
    pub fn links(&mut self, part: &str) -> Result<Vec<Link>> {
        let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let (name, mut links) = (format!("{folder}_rels/{file}.rels"), Vec::new());
        if !self.has(&name) {
            return Ok(links);
        }
        self.read(&name, |xml| {
            if let Xml::Open("Relationship", link) = xml {
                let [id, kind, target] =
                    ["Id", "Type", "Target"].map(|it| link.get(it).unwrap_or_default());
                let part = target.strip_prefix('/').map_or_else(
                    || format!("{folder}{}", target.trim_start_matches("./")),
                    String::from,
                );
                links.push(Link {
                    id,
                    kind: kind.rsplit('/').next().unwrap_or_default().into(),
                    part,
                });
            }
            Ok(())
        })?;
        Ok(links)
    }

    pub fn read(&mut self, part: &str, mut take: impl FnMut(Xml) -> Result<()>) -> Result<()> {
        let index = self.index_of(part).ok_or_else(|| damaged(()))?;
        let file = self.archive.by_index(index).map_err(|why| match why {
            ZipError::UnsupportedArchive(_) => unreadable("office"),
            _ => damaged(why),
        })?;
        let size = file.size();
        self.unpacked = self.unpacked.saturating_add(size.try_into().unwrap_or(usize::MAX));
        check(self.unpacked, MAX_UNPACKED_BYTES, "listlimit-unpacked")?;
        // The stated size may be false, so a byte more is asked for. The end checks the checksum.
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(file.take(size + 1)));
        xml.config_mut().expand_empty_elements = true;
        let (mut buffer, mut depth) = (Vec::new(), 0);
        loop {
            self.events += 1;
            check(self.events, MAX_XML_EVENTS, "listlimit-complex")?;
            buffer.clear();
            match xml.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(tag) => {
                    depth += 1;
                    take(Xml::Open(tag.local_name().as_ref(), Attributes(&tag)))?
                }
                Event::End(tag) => {
                    depth -= 1;
                    take(Xml::Close(tag.local_name().as_ref()))?
                }
                Event::Text(text) => take(Xml::Text(&text.xml10_content()))?,
                Event::CData(text) => take(Xml::Text(&text.xml10_content()))?,
                Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                    Some(character) => take(Xml::Text(&character.to_string()))?,
                    None => take(Xml::Text(resolve_xml_entity(&name).ok_or_else(|| damaged(()))?))?,
                },
                Event::Eof if depth == 0 && xml.get_ref().get_ref().limit() > 0 => return Ok(()),
                Event::Eof => return Err(damaged(())),
                _ => {}
            }
        }
    }
}
