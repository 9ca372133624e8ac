//! Slides as a web page. Each is the drawing that the PDF has, so it fits any screen whole.

use std::sync::Arc;

use askama::Template;
use askama::filters::Safe;

use super::Shell;
use super::blocks::{Writer, escaped};
use crate::prelude::*;
use crate::text::document::{Block, Drawing, plain_lines};
use crate::text::slides::{Cue, Performer, SlideShow};

#[derive(Template)]
#[template(path = "html/controls.html")]
struct Controls<'a> {
    lang: Language,
    replies: Safe<&'a str>,
}

pub fn slides(title: &str, language: Language, pages: &Pages, show: &SlideShow) -> Result<String> {
    let (listener, game) = match &show.performer {
        Some(Performer::Listens(listener)) => (Some(listener), None),
        Some(Performer::Plays(game)) => (None, Some(game)),
        None => (None, None),
    };
    let size = pages.get(0).frame.size;
    let mut writer = Writer::new(size.width, language, game);
    writer.markup(&format!("<h1 class=\"definitions\">{}</h1>\n", escaped(title)));
    for (index, slide) in show.slides.iter().enumerate() {
        let (frame, blocks) = (Arc::new(pages.get(index).frame), &slide.document.blocks);
        let drawing = Drawing {
            frame,
            description: plain_lines(blocks).join(" ").replace('\t', " "),
            name: String::new(),
        };
        let cue = match slide.cue {
            Some(Cue::Ask) => "ask",
            Some(Cue::Verdict) => "verdict",
            Some(Cue::Play) => "play",
            None => "",
        };
        writer.element("div", &format!(r#" class="slide" data-cue="{cue}""#), |writer| {
            writer.drawing(&drawing, "whole")?;
            // The game copies its cards from the slide's own figure.
            let live = blocks.iter().filter(|it| matches!(it, Block::Figure { .. } | Block::Play));
            let live = live.filter(|_| slide.cue == Some(Cue::Play));
            writer.blocks(&Vec::from_iter(live.cloned()))
        })?;
    }
    writer.shelves(listener.or(game))?;
    let replies = Safe(listener.map_or("", |listener| &listener.markup));
    let body = format!("{}\n{}", writer.finish("slides"), Controls { lang: language, replies });
    let shell = Shell {
        game: game.map(|game| Safe(game.style)),
        has_slides: true,
        script: Some(Safe(listener.or(game).map_or("", |it| it.script))),
        ..Shell::of_drawings(title, language, size, body)
    };
    Ok(shell.to_string())
}
