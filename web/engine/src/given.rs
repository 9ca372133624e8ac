//! The user's files, and their corrections to the lists among them.

use std::collections::BTreeMap;
use std::io;

use cardgen::__app::Corrections;
use cardgen::{Field, Files};

#[derive(Default)]
pub struct Given {
    pub files: BTreeMap<String, Vec<u8>>,
    /// By the name of the field.
    pub lists: BTreeMap<String, Corrections>,
}

impl Files for Given {
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.files.read(name, limit)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }

    fn corrections(&self, field: Field) -> Option<&Corrections> {
        self.lists.get(field.name())
    }
}
