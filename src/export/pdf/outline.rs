//! Bookmarks. printpdf's cannot nest, or lead to a place part way down a page.

use lopdf::{Dictionary, Object, dictionary, text_string};

use super::file::{File, Id};
use crate::graphics::page::Bookmark;

/// A bookmark with its page and its height above the bottom of that page.
pub type Located = (Id, f64, Bookmark);

/// Returns the root of the outline, if there are any bookmarks.
pub fn add(file: &mut File, bookmarks: &[Located]) -> Option<Id> {
    if bookmarks.is_empty() {
        return None;
    }
    let root = file.reserve();
    let families: Vec<&[Located]> = bookmarks.chunk_by(|_, next| next.2.nested).collect();
    let mut entries = add_siblings(file, root, &families);
    entries.set("Type", "Outlines");
    entries.set("Count", families.len() as i64);
    file.put(root, entries);
    Some(root)
}

/// Each family is a bookmark and those under it. Returns the entries that the parent needs.
fn add_siblings(file: &mut File, parent: Id, families: &[&[Located]]) -> Dictionary {
    let ids: Vec<Id> = families.iter().map(|_| file.reserve()).collect();
    for (index, family) in families.iter().enumerate() {
        let [(page, height, bookmark), children @ ..] = family else { continue };
        let mut entries = add_siblings(file, ids[index], &children.chunks(1).collect::<Vec<_>>());
        if !children.is_empty() {
            // A negative count shows the children folded away.
            entries.set("Count", -(children.len() as i64));
        }
        entries.set("Title", text_string(&bookmark.title));
        entries.set("Parent", parent);
        let top = Object::Integer(height.ceil() as i64);
        entries
            .set("Dest", vec![Object::from(*page), "XYZ".into(), Object::Null, top, Object::Null]);
        for (key, neighbour) in [("Prev", index.wrapping_sub(1)), ("Next", index + 1)] {
            if let Some(&id) = ids.get(neighbour) {
                entries.set(key, id);
            }
        }
        file.put(ids[index], entries);
    }
    match (ids.first(), ids.last()) {
        (Some(&first), Some(&last)) => dictionary! { "First" => first, "Last" => last },
        _ => Dictionary::new(),
    }
}
