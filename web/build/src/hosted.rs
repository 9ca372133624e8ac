//! The files that let a browser install the page from a host, and open it offline.
//!
//! Their names start with cardgen's, so that the page never takes another site's files for them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use crate::holes::{digest, filled};
use crate::page::word;

const ICON_SIDES: [u32; 2] = [192, 512];

/// Each file's name and bytes.
pub fn files(root: &Path, page: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let folder = root.join("web/hosted");
    let drawing = fs::read_to_string(folder.join("icon.svg"))?;
    let manifest = filled(&folder.join("cardgen.webmanifest"), &[("about", word("app-tagline")?)])?;
    let release = digest(&[page, &manifest, &drawing].concat());
    let worker =
        filled(&folder.join("cardgen-sw.js"), &[("release", release), ("page", digest(page))])?;
    let mut files = vec![
        ("cardgen.webmanifest".into(), manifest.into()),
        ("cardgen-sw.js".into(), worker.into()),
    ];
    for side in ICON_SIDES {
        files.push((format!("cardgen-{side}.png"), icon(&drawing, side)?));
    }
    Ok(files)
}

fn icon(drawing: &str, side: u32) -> Result<Vec<u8>> {
    let tree = Tree::from_str(drawing, &Default::default(), &Default::default())?;
    let mut pixels = Pixmap::new(side, side).context("the icon has no size")?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
