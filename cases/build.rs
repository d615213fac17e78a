//! Lists the case files for `src/lib.rs`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A larger file would slow every build. The judge still finds it on disk, and reads or refuses it.
const LARGEST_EMBEDDED: u64 = 2 << 20;

fn main() -> io::Result<()> {
    // This also rebuilds the problems' tests, whose `#[files]` would not notice a new case.
    println!("cargo::rerun-if-changed=.");

    if env::current_dir()?.to_string_lossy().contains(['[', ']']) {
        println!(
            "cargo::warning=`cargo test` cannot list the cases in a checkout whose path has \
             square brackets, which rstest reads as a pattern. Rename that folder."
        );
    }

    let mut rows = String::new();
    for folder in entries(&env::current_dir()?)?.iter().filter(|path| path.is_dir()) {
        rows.extend(entries(folder)?.iter().filter_map(|file| row(folder, file)));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("files.rs"), format!("&[\n{rows}]"))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn row(folder: &Path, file: &Path) -> Option<String> {
    let size = fs::File::open(file.is_file().then_some(file)?).ok()?.metadata().ok()?.len();
    let (package, name) = (folder.file_name()?.to_str()?, file.file_name()?.to_str()?);
    let path = file.to_str()?;
    let is_litter = name.starts_with("._") || name.starts_with(".#");
    (!is_litter && file.extension()?.eq_ignore_ascii_case("json") && size <= LARGEST_EMBEDDED)
        .then(|| format!("({package:?}, {name:?}, include_bytes!({path:?})),\n"))
}
