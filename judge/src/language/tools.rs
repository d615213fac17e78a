//! The person's own compiler or interpreter, and running it.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Rejected;
use super::cache::Cache;
use crate::runner::{Ran, run_tool};
use crate::text::{clip, variable};

/// For all the tries at one file together.
const COMPILING_TIME: Duration = Duration::from_secs(30);
const SET_UP_TIME: Duration = Duration::from_secs(600);

pub struct Toolchain {
    pub program: &'static str,
    /// It names the program, or else a folder with the program at `inside`.
    pub variable: &'static str,
    pub inside: Option<&'static str>,
    /// The arguments that make it print its version.
    pub identify: &'static [&'static str],
    pub oldest: (u32, u32),
    pub on_site: (u32, u32),
    /// What a version older than the site's says about code that only the site's can take.
    pub signs_of_age: &'static [&'static str],
    /// Finishes the sentence "Install …".
    pub advice: &'static str,
}

pub struct Tools {
    pub program: PathBuf,
    pub version: (u32, u32),
    pub identity: String,
    pub advice: String,
    cache: Cache,
    time_left: Cell<Duration>,
}

impl Tools {
    pub fn find(toolchain: &Toolchain) -> Result<Tools> {
        let mut program = PathBuf::from(toolchain.program);
        if let Some(value) = variable(toolchain.variable) {
            program = value.into();
            program.extend(toolchain.inside);
            // Compilers are run from other folders.
            if program.components().count() > 1 {
                program = std::path::absolute(program)?;
            }
        }
        let name = program.display();
        let advice =
            format!("Install {}, or point {} at it.", toolchain.advice, toolchain.variable);
        let mut command = Command::new(&program);
        command.args(toolchain.identify);
        let identity = match run_tool(command, COMPILING_TIME) {
            Ok(Ran::Succeeded(said)) => said,
            Ok(Ran::Failed(said)) => bail!("{name} does not work: {}\n{advice}", said.trim()),
            Ok(_) => bail!("{name} does not answer.\n{advice}"),
            Err(error) => {
                bail!(
                    "this file needs {}, and {name} cannot be run: {error}\n{advice}",
                    toolchain.program
                )
            }
        };
        let version = version_in(&identity).unwrap_or(toolchain.oldest);
        let first_line = identity.lines().next().unwrap_or_default();
        ensure!(version >= toolchain.oldest, "{name} is too old: {first_line}\n{advice}");
        let time_left = Cell::new(COMPILING_TIME);
        Ok(Tools { program, version, identity, advice, cache: Cache::open()?, time_left })
    }

    pub fn command(&self) -> Command {
        Command::new(&self.program)
    }

    /// As [`Cache::get_or_make`], for this toolchain and this judge.
    pub fn cached(
        &self,
        key: impl Hash,
        make: impl FnOnce(&Path, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let maker = (&self.program, &self.identity, env!("CARGO_PKG_VERSION"));
        self.cache.get_or_make((maker, key), make)
    }

    /// Runs a compiler on the person's file, and gives what it said if it refused.
    pub fn compile(&self, command: Command) -> Result<Option<String>> {
        let start = Instant::now();
        let excess = match self.run(command, self.time_left.get())? {
            Ran::OutOfTime => format!("did not finish within {COMPILING_TIME:?}"),
            Ran::OutOfMemory => "needed gigabytes of memory".into(),
            ran => {
                self.time_left.update(|left| left.saturating_sub(start.elapsed()));
                return Ok(if let Ran::Failed(said) = ran { Some(said) } else { None });
            }
        };
        self.time_left.set(Duration::ZERO);
        bail!(Rejected(format!(
            "error: the compiler {excess}.\nLook for a constant, macro or type that never ends."
        )))
    }

    pub fn has_time_left(&self) -> bool {
        !self.time_left.get().is_zero()
    }

    /// Runs a step whose failure is the machine's fault.
    pub fn set_up(&self, what: &str, command: Command) -> Result<()> {
        match self.run(command, SET_UP_TIME)? {
            Ran::Succeeded(_) => Ok(()),
            Ran::Failed(said) => bail!("cannot build {what}:\n{}", clip(said.trim_end(), 2_000)),
            Ran::OutOfTime | Ran::OutOfMemory => bail!("building {what} did not finish"),
        }
    }

    fn run(&self, command: Command, deadline: Duration) -> Result<Ran> {
        let name = command.get_program().display().to_string();
        run_tool(command, deadline)
            .map_err(|error| anyhow!("{name} cannot be run: {error}\n{}", self.advice))
    }
}

/// The first two numbers of the first version in a line such as `go version go1.23.4 linux/amd64`.
fn version_in(said: &str) -> Option<(u32, u32)> {
    said.lines().next()?.split([' ', '"']).find_map(|word| {
        let mut numbers = word.trim_start_matches(char::is_alphabetic).split(['.', '-']);
        Some((numbers.next()?.parse().ok()?, numbers.next().map_or(Ok(0), str::parse).unwrap_or(0)))
    })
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
