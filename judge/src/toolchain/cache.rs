//! What has been built before, in the user's cache folder.
//!
//! An entry is a folder of build products with their checksum. It is made under another name, and
//! renamed when it is complete. So another run never sees an incomplete entry.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use judge_core::case::store::entries;
use judge_core::text::variable;
use tempfile::TempDir;

const CHECKSUM: &str = "checksum";
/// The bytes of the products. An entry never changes, so they are counted only once.
const SIZE: &str = "size";
const PRODUCTS: &str = "products";
const SCRATCH: &str = "scratch-";
/// A scratch folder of this age was left by an interrupted run.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);
/// For a larger file, such as a precompiled header, only the size is checked. Reading it would slow
/// every run.
const LARGEST_SUMMED: u64 = 4 << 20;

/// On Windows, a virus scanner holds a new file open for a moment, and renaming its folder then fails.
const RENAME_ATTEMPTS: u32 = if cfg!(windows) { 50 } else { 1 };
const RENAME_PAUSE: Duration = Duration::from_millis(100);

/// Each kind has its own limit, so that many builds never evict the one-time set-up.
#[derive(Clone, Copy)]
pub enum EntryKind {
    Build,
    SetUp,
}

impl EntryKind {
    fn prefix(self) -> &'static str {
        match self {
            EntryKind::Build => "",
            EntryKind::SetUp => "set-up-",
        }
    }

    fn max_entries(self) -> usize {
        match self {
            EntryKind::Build => 200,
            EntryKind::SetUp => 100,
        }
    }

    fn max_bytes(self) -> u64 {
        match self {
            EntryKind::Build => 1 << 30,
            EntryKind::SetUp => 2 << 30,
        }
    }
}

/// A failure may only mean that these folders are gone, and is then no fault of the solution.
pub fn ensure_present(folders: &[PathBuf]) -> Result<()> {
    ensure!(
        folders.iter().all(|folder| folder.is_dir()),
        "the judge's cache was deleted while it was in use. Run the command again"
    );
    Ok(())
}

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn open() -> Result<Cache> {
        let base = match variable("JUDGE_CACHE_DIR") {
            Some(folder) => path::absolute(folder)?,
            None => etcetera::choose_base_strategy()
                .context("there is no home folder: set JUDGE_CACHE_DIR")?
                .cache_dir(),
        };
        Ok(Cache { folder: base.join("ladder-judge") })
    }

    /// Returns a folder of build products. `make` is given a scratch folder, and the folder for the
    /// products.
    pub fn get_or_make(
        &self,
        kind: EntryKind,
        key: impl Hash,
        make: impl FnOnce(&Path, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let entry = self.folder.join(format!("{}{}", kind.prefix(), digest(key)));
        let is_valid = || {
            let kept = fs::read_to_string(entry.join(CHECKSUM));
            kept.is_ok_and(|kept| checksum(&entry.join(PRODUCTS)).is_ok_and(|sum| sum == kept))
        };
        if is_valid() {
            let checksum = fs::File::options().append(true).open(entry.join(CHECKSUM));
            let _ = checksum.and_then(|file| file.set_modified(SystemTime::now()));
            return Ok(entry.join(PRODUCTS));
        }

        let cannot_write = || self.cannot_write();
        let scratch = self.scratch()?;
        let made = scratch.path().join("entry");
        fs::create_dir_all(made.join(PRODUCTS)).with_context(cannot_write)?;
        let outcome = make(scratch.path(), &made.join(PRODUCTS));
        ensure_present(&[made.join(PRODUCTS)])?;
        outcome?;
        fs::write(made.join(CHECKSUM), checksum(&made.join(PRODUCTS))?)
            .with_context(cannot_write)?;
        fs::write(made.join(SIZE), size(&made).to_string()).with_context(cannot_write)?;

        // The name may already be used by another run's entry, which is fine, or by a damaged
        // entry.
        let mut attempts_left = RENAME_ATTEMPTS;
        while let Err(error) = fs::rename(&made, &entry) {
            if is_valid() {
                break;
            }
            if attempts_left == 0 {
                return Err(error).with_context(cannot_write);
            }
            attempts_left -= 1;
            if fs::rename(&entry, scratch.path().join("damaged")).is_err() {
                std::thread::sleep(RENAME_PAUSE);
            }
        }
        self.trim();
        Ok(entry.join(PRODUCTS))
    }

    /// A temporary folder. If the judge is interrupted, a later run removes it.
    pub fn scratch(&self) -> Result<TempDir> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| TempDir::with_prefix_in(SCRATCH, &self.folder))
            .with_context(|| self.cannot_write())
    }

    fn cannot_write(&self) -> String {
        let folder = self.folder.display();
        format!("cannot write to {folder}. Set JUDGE_CACHE_DIR to another folder")
    }

    /// Removes the entries that were used longest ago, and the files that interrupted runs left.
    fn trim(&self) {
        let age = |path: &Path| {
            path.metadata().ok()?.modified().ok().map(|time| time.elapsed().unwrap_or_default())
        };
        let starts_with = |path: &PathBuf, prefix: &str| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
        };
        let all = entries(&self.folder).unwrap_or_default().into_iter();
        let (mut unwanted, kept): (Vec<_>, Vec<_>) =
            all.partition(|path| starts_with(path, SCRATCH));
        unwanted.retain(|folder| age(folder) > Some(ABANDONED_AFTER));
        let (set_ups, builds): (Vec<_>, Vec<_>) =
            kept.into_iter().partition(|path| starts_with(path, EntryKind::SetUp.prefix()));
        for (kind, mut entries) in [(EntryKind::SetUp, set_ups), (EntryKind::Build, builds)] {
            entries.sort_by_cached_key(|entry| age(&entry.join(CHECKSUM)).unwrap_or(Duration::MAX));
            let mut bytes = 0;
            for (at, entry) in entries.into_iter().enumerate() {
                let counted =
                    fs::read_to_string(entry.join(SIZE)).ok().and_then(|own| own.parse().ok());
                bytes += counted.unwrap_or_else(|| size(&entry));
                // The newest entry is about to be used, however large it is.
                if at >= kind.max_entries() || at > 0 && bytes > kind.max_bytes() {
                    unwanted.push(entry);
                }
            }
        }
        for folder in unwanted {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

fn size(path: &Path) -> u64 {
    match path.symlink_metadata() {
        Ok(about) if about.is_dir() => entries(path).iter().flatten().map(|own| size(own)).sum(),
        Ok(about) => about.len(),
        Err(_) => 0,
    }
}

fn checksum(path: &Path) -> io::Result<String> {
    let (name, metadata) = (path.file_name(), path.metadata()?);
    Ok(match metadata.len() {
        _ if metadata.is_dir() => {
            let sums = entries(path)?.into_iter().map(|entry| checksum(&entry));
            digest((name, sums.collect::<io::Result<Vec<_>>>()?))
        }
        ..=LARGEST_SUMMED => digest((name, fs::read(path)?)),
        length => digest((name, length)),
    })
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn store(cache: &Cache, key: usize, contents: &str) -> String {
        let product = cache.get_or_make(EntryKind::Build, key, |_, products| {
            Ok(fs::write(products.join("a"), contents)?)
        });
        fs::read_to_string(product.unwrap().join("a")).unwrap()
    }

    #[test]
    fn an_entry_is_reused_until_it_is_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().into() };
        assert_eq!(store(&cache, 1, "first"), "first");
        assert_eq!(store(&cache, 1, "second"), "first");
        fs::write(cache.folder.join(digest(1_usize)).join("products/a"), "frist").unwrap();
        assert_eq!(store(&cache, 1, "third"), "third");
    }

    #[test]
    fn the_cache_stays_bounded_and_keeps_what_is_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().into() };
        let (set_up, most) =
            (cache.get_or_make(EntryKind::SetUp, 0, |_, _| Ok(())), EntryKind::Build.max_entries());
        store(&cache, 0, "in use");
        for key in 1..most + 20 {
            store(&cache, key, "passing");
            assert_eq!(store(&cache, 0, "rebuilt"), "in use");
        }
        assert_eq!(entries(&cache.folder).unwrap().len(), most + 1);
        assert!(set_up.unwrap().is_dir());
    }

    /// The files are sparse on Unix, and so take no room.
    #[cfg(unix)]
    #[test]
    fn the_cache_stays_bounded_in_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().into() };
        for key in 0..5 {
            let made = cache.get_or_make(EntryKind::Build, key, |_, products| {
                Ok(fs::File::create(products.join("a"))?.set_len(400 << 20)?)
            });
            made.unwrap();
        }
        assert_eq!(entries(&cache.folder).unwrap().len(), 2);
    }

    #[test]
    fn a_build_that_fails_because_the_cache_is_deleted_says_so() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().join("cache") };
        let built = cache.get_or_make(EntryKind::Build, 0, |_, _| {
            fs::remove_dir_all(&cache.folder)?;
            anyhow::bail!("no such file")
        });
        assert!(built.unwrap_err().to_string().contains("cache was deleted"));
    }

    #[test]
    fn runs_that_race_for_an_entry_all_get_a_whole_one() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().into() };
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    (0..20).for_each(|key| assert_eq!(store(&cache, key, "whole"), "whole"))
                });
            }
        });
    }
}
