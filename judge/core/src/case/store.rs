//! Where cases are found: built in, and on disk.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::read::Source;
use super::{Case, Cases, Origin, own};
use crate::problem::{self, PROBLEMS, Problem};
use crate::text::{self, show_path};

/// The folder that holds one folder for each problem of the study list.
pub const STUDY_LIST: &str = "study-list";

/// The built-in cases that are quick to read. Files on disk are ignored.
pub fn small(problem: &'static Problem) -> Vec<Case> {
    [built_in(problem, 64 << 10), own::small(problem).unwrap_or_default()].concat()
}

/// The built-in cases whose files have at most this many bytes.
pub fn built_in(problem: &'static Problem, max_size: usize) -> Vec<Case> {
    let mut cases = Cases::default();
    for (name, contents) in
        built_in_files(problem).filter(|(_, contents)| contents.len() <= max_size)
    {
        read_built_in(problem, name, contents, &mut cases);
    }
    cases.good
}

pub fn read_built_in(problem: &'static Problem, name: &str, contents: &[u8], cases: &mut Cases) {
    let (label, stem) = (format!("the built-in {name}"), stem(Path::new(name)));
    if let Some(text) = cases.admit(text::read(&label, contents)) {
        Source { problem, label: &label, stem: &stem, origin: Origin::BuiltIn }.read(&text, cases);
    }
}

/// The cases in one of the files of a case folder.
pub fn in_folder(problem: &'static Problem, folder: &Path, file: &Path) -> Cases {
    let mut cases = Cases::default();
    read_path(problem, folder, file, Origin::Found, &mut cases);
    cases
}

pub fn built_in_files(problem: &Problem) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let wanted = problem.package();
    let own = ladder_cases::FILES.iter().filter(move |(package, ..)| Some(*package) == wanted);
    own.map(|&(_, name, contents)| (name, contents))
}

/// Where a listed problem's cases belong, from the top of a checkout.
pub fn home(problem: &Problem) -> Option<PathBuf> {
    Some(Path::new("cases").join(problem.package()?))
}

pub fn nearest_folder(problem: &Problem) -> Option<PathBuf> {
    nearest(&home(problem)?)
}

/// Warnings about case files that are outside every problem's folder, where nothing reads them.
pub fn misplaced_files(problem: &Problem) -> Vec<String> {
    let Some(home) = home(problem).filter(|_| problem.lesson.is_some()) else { return Vec::new() };
    let cases = nearest(&home).and_then(|home| Some(home.parent()?.to_owned()));
    let beside = cases.or(nearest(Path::new("cases"))).and_then(|cases| entries(&cases).ok());
    let is_misplaced = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_a_home =
            name == STUDY_LIST || PROBLEMS.iter().any(|known| known.package() == Some(&name));
        let is_anothers = problem::find(&name).is_ok_and(|other| other.id != problem.id);
        let files = entries(path).unwrap_or(vec![path.clone()]);
        !is_a_home
            && !is_anothers
            && files.iter().any(|file| is_json(file) && !is_system_file(file))
    };
    let (id, home) = (problem.id, show_path(&home));
    let warn = |path: PathBuf| {
        format!("{} is not read: a case of {id} belongs in {home}", show_path(&path))
    };
    beside.into_iter().flatten().filter(is_misplaced).map(warn).collect()
}

/// The folder `relative` at or above the current one, as a path from the current one.
pub fn nearest(relative: &Path) -> Option<PathBuf> {
    let depth = env::current_dir().ok()?.ancestors().count();
    (0..depth)
        .map(|up| PathBuf::from_iter(vec![".."; up]).join(relative))
        .find(|folder| folder.is_dir())
}

pub fn read_path(
    problem: &'static Problem,
    root: &Path,
    path: &Path,
    origin: fn(PathBuf) -> Origin,
    cases: &mut Cases,
) {
    let label = show_path(path);
    let is_root = path == root;
    if !is_root && is_system_file(path) {
        return;
    }
    if path.is_dir() && (is_root || !path.is_symlink()) {
        match entries(path) {
            Ok(entries) => {
                entries.iter().for_each(|entry| read_path(problem, root, entry, origin, cases))
            }
            Err(error) => cases.errors.push(format!("{label}: {error}")),
        }
    } else if !is_root && path.exists() && !path.is_file() {
        cases.warnings.push(format!("{label} is not read, because it is not a regular file"));
    } else if is_root || is_json(path) {
        let inside = path
            .parent()
            .and_then(|parent| parent.strip_prefix(root).ok())
            .unwrap_or(Path::new(""));
        let stem = show_path(&inside.join(stem(path)));
        if let Some(text) = cases.admit(text::read_file(path)) {
            Source { problem, label: &label, stem: &stem, origin: origin(path.into()) }
                .read(&text, cases);
        }
    } else {
        cases
            .warnings
            .push(format!("{label} is not read: to make it a case, end its name in .json"));
    }
}

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Files that macOS and Emacs create beside a file. `cases/build.rs` skips the same ones.
fn is_system_file(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("._") || name.starts_with(".#") || name == ".DS_Store"
}

pub fn is_json(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

pub fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
