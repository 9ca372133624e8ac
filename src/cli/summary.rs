//! Tells the user what was made, and what to watch out for.

use std::collections::HashSet;
use std::path::Path;

use super::console;
use super::inputs::Inputs;
use super::writer::Job;
use crate::basics::numbers::counted;

pub fn summarise(jobs: &[Job], inputs: &Inputs, quiet: bool) {
    let mut warnings: Vec<&String> = inputs.warnings.iter().collect();
    let mut lines = inputs.notes.clone();
    let mut told = Vec::new();
    for job in jobs.iter().filter(|job| !job.cut || jobs.len() == 1) {
        if !told.contains(&&job.name) {
            told.push(&job.name);
            lines.push(format!("{}: {}", job.name, job.publication.summary.join("; ")));
        }
        let fresh: Vec<_> =
            job.publication.warnings.iter().filter(|warning| !warnings.contains(warning)).collect();
        warnings.extend(fresh);
    }
    if !quiet {
        lines.iter().for_each(console::note);
    }
    warnings.iter().for_each(console::warn);
}

/// Pages from an earlier, longer run would be printed or uploaded with the new ones.
pub fn warn_of_leftovers(folder: &Path, jobs: &[Job], fresh: &HashSet<&String>) {
    let paged: Vec<&Job> = jobs.iter().filter(|job| job.format.has_a_file_per_page()).collect();
    let Some(entries) = std::fs::read_dir(folder).ok().filter(|_| !paged.is_empty()) else {
        return;
    };
    let is_a_page = |name: &String| {
        paged.iter().any(|job| {
            let number = name.strip_prefix(&format!("{}-", job.name)).unwrap_or_default();
            number.starts_with(char::is_numeric) && number.ends_with(&format!(".{}", job.format))
        })
    };

    let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let old: Vec<String> = names.filter(|name| is_a_page(name) && !fresh.contains(name)).collect();
    if let Some(first) = old.iter().min() {
        let count = counted(old.len(), "page");
        console::warn(format_args!(
            "{} still holds {count} from an earlier run, such as {first}",
            folder.display()
        ));
    }
}
