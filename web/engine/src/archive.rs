//! A plan as one download.

use std::io::{Cursor, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use cardgen::{Error, Output, Plan, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn name(plan: &Plan) -> String {
    match plan.outputs() {
        [one] => one.name().into(),
        _ => format!("{}.zip", plan.name()),
    }
}

/// `progress` is told how many pages are done, and of how many.
pub fn of(plan: &Plan, progress: fn(usize, usize)) -> Result<Vec<u8>> {
    let (pages, done) = (plan.outputs().iter().map(Output::page_count).sum(), AtomicUsize::new(0));
    let progress = |more| progress(done.fetch_add(more, Ordering::Relaxed) + more, pages);
    let (single, zip) = (Mutex::new(None), Mutex::new(ZipWriter::new(Cursor::new(Vec::new()))));
    let keep = |output: &Output, bytes: Vec<u8>| {
        if plan.outputs().len() == 1 {
            *single.lock().unwrap_or_else(PoisonError::into_inner) = Some(bytes);
            return Ok(());
        }
        let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
        zip.start_file(output.name(), SimpleFileOptions::default().compression_level(Some(2)))
            .map_err(failure)?;
        zip.write_all(&bytes).map_err(failure)
    };
    plan.render_each(&keep, &progress)?;
    let zipped = || Ok(zip.into_inner().map_err(failure)?.finish().map_err(failure)?.into_inner());
    single.into_inner().map_err(failure)?.map_or_else(zipped, Ok)
}

fn failure(why: impl ToString) -> Error {
    Error::new(why.to_string())
}
