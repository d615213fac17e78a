//! The cases that a command runs.

use std::path::Path;

use anyhow::Result;
use judge_core::case::store::*;
use judge_core::case::{Cases, Origin, own};
use judge_core::problem::Problem;
use judge_core::text::{self, Text, abridge, plural, show_path};

/// The built-in cases, and those in the nearest `cases/<package>/`. A file on disk replaces a
/// built-in case with the same name.
pub fn all(problem: &'static Problem) -> Cases {
    let mut cases = Cases::default();
    match own::small(problem) {
        Ok(own) => cases.good = own,
        Err(error) => return Cases { errors: vec![format!("{error:#}")], ..cases },
    }
    let folder = nearest_folder(problem);
    cases.warnings.extend(misplaced_files(problem));
    let mut on_disk = Vec::new();
    if let Some(folder) = &folder {
        read_path(problem, folder, folder, Origin::Found, &mut cases);
        on_disk = entries(folder).unwrap_or_default();
    }
    on_disk.retain(|file| is_json(file) && file.is_file());

    let mut replaced = Vec::new();
    for (name, contents) in built_in_files(problem) {
        match on_disk.iter().find(|file| stem(file) == stem(Path::new(name))) {
            None => read_built_in(problem, name, contents, &mut cases),
            Some(file) => {
                let text = |read: Result<Text>| read.ok().map(|read| read.text);
                if text(text::read_file(file)) != text(text::read(name, contents)) {
                    replaced.push(name);
                }
            }
        }
    }
    cases.warnings.extend(folder.filter(|_| !replaced.is_empty()).map(|folder| {
        let (count, names) = (plural(replaced.len(), "built-in case"), abridge(&replaced, ", ", 4));
        format!("{} replaces {count} with other contents: {names}", show_path(&folder))
    }));
    cases
}

/// Only the cases in this file or folder.
pub fn at(problem: &'static Problem, path: &Path) -> Cases {
    let mut cases = Cases::default();
    read_path(problem, path, path, Origin::Given, &mut cases);
    cases
}
