//! The layout that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rstest::rstest;

/// The modules at the top of the crate that this file or folder names, apart from in tests.
fn imports(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|own| imports(&own.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") || path.ends_with("tests.rs") {
        return BTreeSet::new();
    }
    let source = fs::read_to_string(path).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let first_word = |text: &str| {
        text.trim()
            .chars()
            .take_while(|own| own.is_alphanumeric() || *own == '_')
            .collect::<String>()
    };
    let named = |rest: &str| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(first_word).collect(),
        None => vec![first_word(rest)],
    };
    code.split("crate::").skip(1).flat_map(named).collect()
}

#[rstest]
fn no_folders_import_each_other(#[values("src", "core/src")] source: &str) {
    let mut left = BTreeMap::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(source)).unwrap() {
        let path = entry.unwrap().path();
        left.insert(path.file_stem().unwrap().to_string_lossy().into_owned(), imports(&path));
    }
    assert!(left.values().any(|own| !own.is_empty()), "no import was found");

    // Modules that import none of the others are taken away, until only cycles are left.
    while let Some(lowest) = left
        .keys()
        .find(|&name| left[name].iter().all(|other| other == name || !left.contains_key(other)))
    {
        left.remove(&lowest.clone());
    }
    assert!(left.is_empty(), "these are in a cycle, or import one: {left:#?}");
}
