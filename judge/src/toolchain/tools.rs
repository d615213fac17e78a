//! Running the person's own compiler or interpreter.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fmt, fs};

use anyhow::{Context, Result, anyhow, bail};
use judge_core::text::clip;

use super::cache::{Cache, EntryKind};
use super::process::{Outcome, run};
use super::versions::Found;

/// The CPU time for compiling a person's file.
const COMPILING_TIME: Duration = Duration::from_secs(30);
/// The CPU time for one step of the one-time set-up.
const SET_UP_TIME: Duration = Duration::from_secs(300);

static END_OF_LAST_SET_UP: Mutex<Option<Instant>> = Mutex::new(None);

/// The time since `start`, or since the end of the one-time set-up if that is later.
pub fn time_after_set_up(start: Instant) -> Duration {
    let end = END_OF_LAST_SET_UP.lock().ok().and_then(|end| *end);
    end.map_or(start, |end| end.max(start)).elapsed()
}

/// An error that is the fault of the source, and not of the machine.
#[derive(Debug)]
pub struct Rejected(pub String);

impl fmt::Display for Rejected {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

pub struct Tools {
    pub found: Found,
    /// What the person should know about the build.
    pub warnings: RefCell<Vec<String>>,
    /// A compiler has exceeded its limits on this file, and would do the same on any part of it.
    pub has_given_up: Cell<bool>,
    /// The cache entries that the build has used.
    pub entries: RefCell<Vec<PathBuf>>,
    cache: Cache,
    compiling_time: Duration,
}

impl Tools {
    pub fn new(found: Found) -> Result<Tools> {
        let (warnings, has_given_up, entries) = Default::default();
        Ok(Tools {
            found,
            warnings,
            has_given_up,
            entries,
            cache: Cache::open()?,
            compiling_time: COMPILING_TIME,
        })
    }

    pub fn command(&self) -> Command {
        Command::new(&self.found.program)
    }

    pub fn warn(&self, warning: String) {
        self.warnings.borrow_mut().push(warning);
    }

    /// Builds something from a person's file, unless it is in the cache.
    pub fn cached(
        &self,
        key: impl Hash,
        make: impl FnOnce(&Path, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        self.entry(EntryKind::Build, key, make)
    }

    /// Builds something that every file needs, unless it is in the cache.
    pub fn cached_set_up(
        &self,
        key: impl Hash,
        make: impl FnOnce(&Path, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        self.entry(EntryKind::SetUp, key, |scratch, products| {
            make(scratch, products)?;
            let _ = END_OF_LAST_SET_UP.lock().map(|mut end| *end = Some(Instant::now()));
            Ok(())
        })
    }

    fn entry(
        &self,
        kind: EntryKind,
        key: impl Hash,
        make: impl FnOnce(&Path, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let maker = (&self.found.program, &self.found.identity, env!("BUILDER_FINGERPRINT"));
        let entry = self.cache.get_or_make(kind, (maker, key), make)?;
        self.entries.borrow_mut().push(entry.clone());
        Ok(entry)
    }

    /// The toolchain may be a shim that starts the real program as a child, and the judge would
    /// then measure the shim. So this asks it for the real path, which `parse` reads.
    pub fn real_program(&self, arguments: &[&str], parse: fn(&str) -> Option<PathBuf>) -> PathBuf {
        let ask = |_: &Path, products: &Path| {
            let mut command = self.command();
            command.args(arguments);
            let path = parse(&self.set_up("the path of the toolchain", command)?);
            let path = path.filter(|path| path.is_file()).context("there is no such program")?;
            write(products, "path", &path.to_string_lossy()).map(drop)
        };
        let read = |entry: PathBuf| Ok(PathBuf::from(fs::read_to_string(entry.join("path"))?));
        let real = self.cached_set_up(arguments, ask).and_then(read);
        real.ok().filter(|path| path.is_file()).unwrap_or(self.found.program.clone())
    }

    /// Runs a compiler on the person's file, and returns its errors if it failed.
    pub fn compile(&self, command: Command) -> Result<Option<String>> {
        Ok(self.compile_with_warnings(command)?.err())
    }

    /// The inner result is the compiler's warnings, or else its errors.
    pub fn compile_with_warnings(&self, command: Command) -> Result<Result<String, String>> {
        let excess = match self.run(command, self.compiling_time)? {
            Outcome::Succeeded(warnings) => return Ok(Ok(warnings)),
            Outcome::Failed(errors) => return Ok(Err(errors)),
            Outcome::Stalled => bail!("the compiler hung, or was stopped from outside"),
            Outcome::OutOfTime => format!("did not finish within {:?}", self.compiling_time),
            Outcome::OutOfMemory => "needed gigabytes of memory".into(),
        };
        self.has_given_up.set(true);
        bail!(Rejected(format!(
            "error: the compiler {excess}.\nLook for a constant, macro or type that never ends."
        )))
    }

    /// Runs a step whose failure is the machine's fault, and returns its output.
    pub fn set_up(&self, what: &str, command: Command) -> Result<String> {
        match self.run(command, SET_UP_TIME)? {
            Outcome::Succeeded(output) => Ok(output),
            Outcome::Failed(output) => {
                bail!("cannot build {what}:\n{}", clip(output.trim_end(), 2_000))
            }
            _ => bail!("building {what} did not finish"),
        }
    }

    fn run(&self, mut command: Command, time: Duration) -> Result<Outcome> {
        // An interrupted compiler leaves its temporary files behind, so they go in our scratch folder.
        if let Some(temporary) = command.get_current_dir().map(|scratch| scratch.join("tmp")) {
            fs::create_dir(&temporary)
                .or_else(|error| if temporary.is_dir() { Ok(()) } else { Err(error) })?;
            command.envs(["TMPDIR", "TMP", "TEMP", "GOTMPDIR"].map(|name| (name, &temporary)));
        }
        let name = command.get_program().display().to_string();
        let advice = self.found.toolchain.advice();
        run(command, time).map_err(|error| anyhow!("{name} cannot be run: {error}\n{advice}"))
    }
}

pub fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let file = folder.join(name);
    let written =
        file.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&file, text));
    written.with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

pub fn write_all(folder: &Path, files: &[(&str, &str)]) -> Result<Vec<PathBuf>> {
    files.iter().map(|(name, text)| write(folder, name, text)).collect()
}

pub fn flag(name: &str, path: &Path) -> OsString {
    OsString::from_iter([name.as_ref(), path.as_os_str()])
}

#[test]
fn a_compile_that_never_ends_is_the_files_fault() {
    static RUSTC: super::versions::Toolchain = super::versions::Toolchain {
        programs: &["rustc"],
        variable: "RUSTC",
        inside: None,
        identify: &["--version"],
        oldest: (1, 0),
        features: &[],
        libraries: &[],
        advice: "Rust",
    };
    let found = RUSTC.find().unwrap();
    let tools = Tools { compiling_time: Duration::from_secs(1), ..Tools::new(found).unwrap() };
    let (folder, mut rustc) = (tempfile::tempdir().unwrap(), tools.command());
    let endless = "#![allow(long_running_const_eval)] const X: u8 = loop {}; fn main() { X; }";
    rustc.current_dir(&folder).arg(write(folder.path(), "endless.rs", endless).unwrap());
    let Rejected(message) = tools.compile(rustc).unwrap_err().downcast().unwrap();
    assert!(message.contains("did not finish within 1s") && tools.has_given_up.get(), "{message}");
}
