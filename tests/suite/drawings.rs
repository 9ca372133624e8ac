//! An SVG logo is drawn whole, or it is refused.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::support::*;

const RED: &str = r#"<rect width="100" height="100" fill="red"/>"#;

fn svg(inside: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">{inside}</svg>"#
    )
}

fn embedded(kind: &str, file: impl AsRef<[u8]>) -> String {
    format!(
        r#"<image width="100" height="100" href="data:{kind};base64,{}"/>"#,
        STANDARD.encode(file)
    )
}

fn nested(inside: &str) -> String {
    embedded("image/svg+xml", svg(inside))
}

/// `link` makes each of `count` definitions, given its number and the one before.
fn chain(count: usize, link: impl Fn(usize, usize) -> String) -> String {
    (1..=count).map(|number| link(number, number - 1)).collect()
}

fn assert_refused(file: &str, cause: &str) {
    Workspace::new().write("logo.svg", file).refuses("pdf --logo logo.svg", 1, cause);
}

#[test]
fn a_piece_that_would_be_missing_is_named_even_in_a_drawing_inside_the_drawing() {
    for (inside, cause) in [
        (r#"<image href="crest.png" width="9" height="9"/>"#, "another file, 'crest.png'"),
        (r#"<use x:href="parts.svg#a"/>"#, "another file, 'parts.svg#a'"),
        (r#"<circle r="9" style="fill: url('inks.svg#a')"/>"#, "another file, 'inks.svg#a'"),
        ("<style>@import url(house.css);</style>", "another file, 'house.css'"),
        (r#"<?xml-stylesheet type="text/css" href="house.css"?>"#, "another file, 'house.css'"),
        ("<text y='5'>\u{378}</text>", "no font has"),
        ("<flowRoot><flowPara>Ada</flowPara></flowRoot>", "flowRoot"),
        ("<foreignObject><p>School</p></foreignObject>", "uses foreignObject"),
        (r#"<style>circle { stroke: var(--ink) }</style><circle r="9"/>"#, "uses var()"),
        (&embedded("image/tiff", b"II*\0\x08\0\0\0"), "missing: this picture is in TIFF format"),
        (&embedded("image/png", b"\x89PNG\r\n\x1a\n\0\0"), "missing: this picture cannot be read"),
        ("<g>", "cannot be read"),
    ] {
        assert_refused(&svg(&format!("{RED}{inside}")), cause);
        assert_refused(&svg(&format!("{RED}{}", nested(inside))), cause);
    }
    for inside in ["", r#"<rect width="9" height="9" opacity="0"/>"#] {
        assert_refused(&svg(inside), "nothing on its page");
    }
}

#[test]
fn what_editors_leave_in_a_file_does_not_stop_it_being_drawn() {
    let mut png = std::io::Cursor::new(Vec::new());
    let red = image::RgbImage::from_pixel(4, 4, [255, 0, 0].into());
    red.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let with_entities = r#"<!DOCTYPE svg [<!ENTITY st0 "fill:red">]>"#.to_owned()
        + &svg(r#"<rect width="100" height="100" style="&st0;"/>"#);
    let wide_filter =
        r#"<filter id="f" x="-20" y="-20" width="50" height="50"><feOffset/></filter>"#;
    let insides = [
        format!(r#"{RED}<text> </text><g style="display:none"><text>draft</text></g>"#),
        format!(r#"{RED}<style>.off {{ display: none }}</style><image class="off" href="a.png"/>"#),
        format!(r#"<defs><text>spare</text></defs><a href="https://example.com">{RED}</a>"#),
        format!(
            r#"<switch><foreignObject requiredExtensions="a"><b/></foreignObject>{RED}</switch>"#
        ),
        format!(r##"<g id="a">{RED}<use href="#a"/></g>"##),
        format!(r#"{wide_filter}<g filter="url(#f)">{RED}</g>"#),
        format!("{}{RED}{}", "<g>".repeat(98), "</g>".repeat(98)),
        nested(&nested(RED)),
        embedded("application/octet-stream", png.into_inner()),
    ];
    for file in insides.iter().map(|inside| svg(inside)).chain([with_entities]) {
        let ws = Workspace::new();
        let pdf = ws.write("logo.svg", &file).file("pdf --layout single --max 1 --logo logo.svg");
        let middle = read_pdf(&pdf)[1].pictures[0].0.center();
        let [red, green, ..] =
            render_pdf(&pdf, 1, 72.0).get_pixel(middle.x as u32, middle.y as u32).0;
        assert!(red > 240 && green < 20, "{file}");
    }
}

#[test]
fn a_small_file_that_would_take_great_memory_or_time_is_refused_at_a_stated_limit() {
    let (deep, intricate) = ("more than 100 deep", "more than 200,000 elements or 50 MB");
    let (memory, work) = ("more than 250 MB", "more than 1,000,000,000 pixels");
    let steps = "more than 20,000,000 steps";
    let with = |property: &str, id: usize| {
        format!(r#"<rect width="100" height="100" {property}="url(#a{id})"/>"#)
    };
    let clips = chain(1000, |id, last| {
        format!(r#"<clipPath id="a{id}" clip-path="url(#a{last})">{RED}</clipPath>"#)
    });
    let masks = chain(30, |id, last| {
        let halves = format!(r#"<rect class="c{last}" width="100" height="100"/>"#).repeat(2);
        format!(r#"<style>.c{id} {{ mask: url(#a{id}) }}</style><mask id="a{id}">{halves}</mask>"#)
    });
    let clones = chain(30, |id, last| {
        format!(r##"<g id="a{id}"><use href="#a{last}"/><use href="#a{last}"/></g>"##)
    });
    let markers = chain(5, |id, last| {
        let line = "h1".repeat(100);
        format!(r#"<marker id="a{id}" marker-mid="url(#a{last})"><path d="M0 0{line}"/></marker>"#)
    });
    let long_path = format!(r#"<path id="a" d="M0 0{}"/>"#, "l1 1".repeat(100_000));
    let tile = r#"<pattern id="a0" width="5000" height="5000" patternUnits="userSpaceOnUse">"#;
    let filter = |steps: &str| {
        format!(r#"<filter id="a0" x="-2" y="-2" width="5" height="5">{steps}</filter>"#)
    };
    let mut vast = Vec::new();
    let mut writer = png::Encoder::new(&mut vast, 30_000, 30_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0; 8]).unwrap();
    drop(writer);
    for (inside, cause) in [
        (clips + &with("clip-path", 1000), deep),
        (format!("{}{RED}{}", "<g>".repeat(100_000), "</g>".repeat(100_000)), deep),
        ((0..5).fold(RED.into(), |inside, _| nested(&inside)), deep),
        (masks + &with("mask", 30), intricate),
        (clones, intricate),
        (markers + &with("marker-start", 5), intricate),
        (long_path + &r##"<use href="#a"/>"##.repeat(1000), intricate),
        (format!("{tile}{RED}</pattern>{}", with("fill", 0)), memory),
        (nested(&format!("{tile}{RED}</pattern>{}", with("stroke", 0))), memory),
        (filter(&"<feOffset/>".repeat(100)) + &with("filter", 0), memory),
        (embedded("image/png", vast), memory),
        (filter(r#"<feTurbulence numOctaves="9999"/>"#) + &with("filter", 0), work),
        (RED.repeat(10_000), work),
        (format!("<style>{}</style>{RED}", ".a{fill:red}".repeat(50_000)), steps),
        (r#"<path d="M0 0L99 99" stroke="red" stroke-dasharray=".0001"/>"#.into(), work),
        (
            format!(
                r#"<linearGradient id="a0">{}</linearGradient>"#,
                chain(50_000, |at, _| format!(r#"<stop offset="{}"/>"#, at as f64 / 5e4))
            ) + &with("fill", 0),
            work,
        ),
        (
            format!(
                "<style>a {}{{fill:red}}</style>{}{RED}{}",
                "g ".repeat(20),
                "<g>".repeat(60),
                "</g>".repeat(60)
            ),
            steps,
        ),
    ] {
        assert_refused(&svg(&inside), cause);
    }
    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY a "{}">]>"#, "x".repeat(100_000));
    assert_refused(&(entity + &svg(&"&a;".repeat(100_000))), intricate);
}
