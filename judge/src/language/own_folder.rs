//! The temporary folder of a confined worker.

use std::fs;
use std::path::{Component, Path};

use anyhow::Result;
use tempfile::TempDir;

use crate::syntax::Syntax;
use crate::syntax::grammar::Kind;
use crate::toolchain::cache::Cache;

const MAX_COPIED_BYTES: u64 = 16 << 20;

/// A solution may read a file such as `words.txt` from the current folder. The worker starts in the
/// new folder, so that gets a copy of each file that the source names.
pub fn for_source(syntax: &Syntax) -> Result<TempDir> {
    let folder = Cache::open()?.scratch()?;
    let mut bytes_left = MAX_COPIED_BYTES;
    for literal in syntax.find(Kind::Text) {
        let file = Path::new(syntax.text(literal).trim_matches(['"', '\'', '`']));
        let is_below_here =
            file.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let copy = folder.path().join(file);
        if is_below_here
            && let Ok(about) = file.metadata()
            && about.is_file()
            && about.len() <= bytes_left
            && !copy.exists()
        {
            bytes_left -= about.len();
            fs::create_dir_all(copy.parent().unwrap_or(folder.path()))?;
            // If the person cannot read it, their solution cannot either.
            let _ = fs::copy(file, copy);
        }
    }
    Ok(folder)
}
