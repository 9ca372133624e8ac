//! Follows the printed instructions to the letter, from the finished files alone.

mod keys;
mod menus;
mod steps;

use crate::support::*;

fn text_in(ws: &Workspace, name: &str) -> String {
    Vec::from_iter(read_pdf(&ws.read(name)).iter().map(Page::text)).join(" ")
}

/// Words that are all different, and are in no prose.
fn list_of(ws: &Workspace, count: u8) -> Vec<String> {
    let word = |n: u8| format!("zo{}{}", char::from(b'a' + n / 26), char::from(b'a' + n % 26));
    let list = Vec::from_iter((0..count).map(word));
    ws.write("list.txt", list.join("\n"));
    list
}
