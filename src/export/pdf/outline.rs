//! Bookmarks. printpdf's cannot nest, or lead to a place part way down a page.

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary, text_string};

use crate::graphics::page::Bookmark;

/// A bookmark with its page and its height above the bottom of that page.
pub type Located = (ObjectId, f64, Bookmark);

/// Returns the root of the outline, if there are any bookmarks.
pub fn add(document: &mut Document, bookmarks: &[Located]) -> Option<ObjectId> {
    if bookmarks.is_empty() {
        return None;
    }
    let root = document.new_object_id();
    let families: Vec<&[Located]> = bookmarks.chunk_by(|_, next| next.2.nested).collect();
    let mut entries = add_siblings(document, root, &families);
    entries.set("Type", "Outlines");
    entries.set("Count", families.len() as i64);
    document.set_object(root, entries);
    Some(root)
}

/// Each family is a bookmark and those under it. Returns the entries that the parent needs.
fn add_siblings(document: &mut Document, parent: ObjectId, families: &[&[Located]]) -> Dictionary {
    let ids: Vec<ObjectId> = families.iter().map(|_| document.new_object_id()).collect();
    for (index, family) in families.iter().enumerate() {
        let [(page, height, bookmark), children @ ..] = family else { continue };
        let mut entries =
            add_siblings(document, ids[index], &children.chunks(1).collect::<Vec<_>>());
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
        document.set_object(ids[index], entries);
    }
    match (ids.first(), ids.last()) {
        (Some(&first), Some(&last)) => dictionary! { "First" => first, "Last" => last },
        _ => Dictionary::new(),
    }
}
