//! Writing files. A file is written completely or not at all, and never replaces another.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge_core::case::{Case, Cases, store, write};
use judge_core::problem::Problem;
use judge_core::problem::instance::Instance;
use judge_core::text::{self, plural, show_path};
use serde_json::Value;

use super::folders;

const LONGEST_NAME: usize = 100;

pub enum Saved {
    Added { case: Case, file: PathBuf, is_by_oracle: bool },
    AlreadyThere { case: Case, duplicate: String },
}

pub fn new_file(file: &Path, contents: &str) -> Result<()> {
    let write = || {
        ensure!(file.symlink_metadata().is_err(), "it already exists, and was not changed");
        let folder =
            file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        ensure!(folder.is_dir(), "there is no folder {}", show_path(folder));
        // Made by `File` so that it gets the usual permissions, and not those of a temporary file.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.write_all(contents.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(file)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", show_path(file)))
}

/// Checks that a name stays inside its folder on every system, and removes `extension` from it.
pub fn checked_name<'a>(name: &'a str, extension: &str) -> Result<&'a str> {
    let stem = name.strip_suffix(extension).unwrap_or(name);
    let is_plain = stem.chars().all(|letter| letter.is_alphanumeric() || "-_. ".contains(letter));
    ensure!(
        is_plain && stem.starts_with(char::is_alphanumeric) && stem.len() <= LONGEST_NAME,
        "{:?} cannot be a name: it must begin with a letter or a digit, contain only letters, digits, - _ . and spaces, and have at most {LONGEST_NAME} bytes",
        text::clip(name, LONGEST_NAME),
    );
    Ok(stem)
}

/// Stores all the new cases or none of them, and returns what happened to each.
pub fn cases(
    problem: &'static Problem,
    cases: Vec<Case>,
    name: Option<&str>,
    folder: Option<&Path>,
) -> Result<Vec<Saved>> {
    let name = name.map(|name| checked_name(name, ".json")).transpose()?;
    let mut names = HashSet::new();
    let (folder, known) = match folder {
        Some(folder) => (
            folder.into(),
            if folder.is_dir() { folders::at(problem, folder) } else { Cases::default() },
        ),
        None => {
            names.extend(
                store::built_in_files(problem)
                    .map(|(file, _)| store::stem(Path::new(file)).to_lowercase()),
            );
            (
                store::nearest_folder(problem)
                    .or(store::home(problem))
                    .context("this problem has no folder for its cases")?,
                folders::all(problem),
            )
        }
    };
    // Some file systems treat names that differ only in upper and lower case as the same name.
    names.extend(
        store::entries(&folder).into_iter().flatten().map(|file| store::stem(&file).to_lowercase()),
    );
    let key = |case: &Case| case.instance.input.0.clone();
    let mut inputs: HashMap<Vec<Value>, String> =
        known.good.iter().map(|case| (key(case), case.name.clone())).collect();

    let is_single = cases.len() == 1;
    let mut saved = Vec::new();
    let mut files: Vec<(PathBuf, String)> = Vec::new();
    let mut last_number: HashMap<String, usize> = HashMap::new();
    for mut case in cases {
        if let Some(duplicate) = inputs.get(&key(&case)) {
            saved.push(Saved::AlreadyThere { duplicate: duplicate.clone(), case });
            continue;
        }
        let stem = name.map_or_else(|| default_name(&case.instance), String::from);
        let is_taken = is_single && name.is_some() && names.contains(&stem.to_lowercase());
        ensure!(!is_taken, "another case is named {stem}, and was not changed");
        let number = last_number.entry(stem.clone()).or_insert(1);
        case.name = stem.clone();
        while !names.insert(case.name.to_lowercase()) {
            *number += 1;
            case.name = format!("{stem}-{number}");
        }

        let is_by_oracle = case.stated.is_none();
        case.stated.get_or_insert_with(|| case.instance.expected.clone());
        let (file, json) = (folder.join(format!("{}.json", case.name)), write::to_json(&case));
        text::read("the case's file", json.as_bytes())?;
        files.push((file.clone(), json));
        inputs.insert(key(&case), case.name.clone());
        saved.push(Saved::Added { case, file, is_by_oracle });
    }
    write_all(&folder, &files)?;
    Ok(saved)
}

fn write_all(folder: &Path, files: &[(PathBuf, String)]) -> Result<()> {
    for (written, (file, contents)) in files.iter().enumerate() {
        let made = fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}", show_path(folder)));
        if let Err(error) = made.and_then(|()| new_file(file, contents)) {
            files[..written].iter().for_each(|(file, _)| drop(fs::remove_file(file)));
            return Err(error);
        }
    }
    Ok(())
}

/// Such as `hit-to-cog`, `target-0202` or `grid-of-9-items`.
fn default_name(instance: &Instance) -> String {
    let arguments = instance.problem.signature.parameter_names().into_iter().zip(&instance.input.0);
    let short = |value: &Value| {
        // A string may hold `/`, or a sign that Windows allows in no file name.
        let text = value.to_string().replace('-', "minus");
        let is_kept = |letter: &char| letter.is_ascii_alphanumeric() || value.is_number();
        text.chars().filter(is_kept).take(20).collect()
    };
    let scalars: Vec<(&str, String)> = arguments
        .filter(|(_, value)| !value.is_array())
        .map(|(name, value)| (name, short(value)))
        .collect();
    match &scalars[..] {
        [] => format!(
            "{}-of-{}",
            instance.problem.signature.parameter_names()[0],
            plural(instance.size, "item")
        ),
        [(name, value)] if value.is_empty() => {
            format!("{name}-of-{}", plural(instance.size, "sign"))
        }
        [(name, value)] => format!("{name}-{value}"),
        [(_, from), .., (_, to)] => format!("{from}-to-{to}").trim_matches('-').into(),
    }
    .replace(' ', "-")
    .replace(',', "")
}
