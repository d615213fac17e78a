//! Comparing a generated file with the one in the repository.

use std::fs;
use std::path::Path;

use judge_core::text::variable;

/// Fails if the file does not have this text. If the variable `switch` is set, it writes the file.
pub fn assert_current(switch: &str, path: &str, text: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
    if variable(switch).is_some() {
        fs::write(&file, text).unwrap();
    }
    assert!(
        fs::read_to_string(&file).is_ok_and(|saved| saved == text),
        "{path} is out of date. To write it again: {switch}=1 cargo test -p judge is_current -- --include-ignored"
    );
}
