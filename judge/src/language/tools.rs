//! Running the person's own compiler or interpreter.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Rejected;
use super::cache::Cache;
use super::toolchain::Found;
use crate::runner::child::{Child, Event};
use crate::text::clip;

/// These are CPU time, and a tool may wait for several times as long on a busy machine.
const COMPILING_TIME: Duration = Duration::from_secs(30);
const SET_UP_TIME: Duration = Duration::from_secs(300);
const MAX_WALL_TO_CPU_RATIO: u32 = 4;
const MAX_MEMORY: u64 = 2 << 30;
const MAX_OUTPUT: usize = 64 << 20;
/// Finding a tool's children means listing every process.
const PROCESS_SCAN_INTERVAL: Duration = Duration::from_millis(250);

pub struct Tools {
    pub found: Found,
    /// What the person should know about the build.
    pub warnings: RefCell<Vec<String>>,
    /// A compiler has run away on this file, and would on any part of it.
    pub has_given_up: Cell<bool>,
    cache: Cache,
}

impl Tools {
    pub fn new(found: Found) -> Result<Tools> {
        let (warnings, has_given_up) = Default::default();
        Ok(Tools { found, warnings, has_given_up, cache: Cache::open()? })
    }

    pub fn command(&self) -> Command {
        Command::new(&self.found.program)
    }

    pub fn warn(&self, warning: String) {
        self.warnings.borrow_mut().push(warning);
    }

    /// As [`Cache::get_or_make`], for this toolchain and this judge.
    pub fn cached(
        &self,
        key: impl Hash,
        make: impl FnOnce(&Path, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let maker = (&self.found.program, &self.found.identity, env!("CARGO_PKG_VERSION"));
        self.cache.get_or_make((maker, key), make)
    }

    /// Runs a compiler on the person's file, and gives what it said if it refused.
    pub fn compile(&self, command: Command) -> Result<Option<String>> {
        let excess = match self.run(command, COMPILING_TIME)? {
            Outcome::Succeeded(_) => return Ok(None),
            Outcome::Failed(output) => return Ok(Some(output)),
            Outcome::Stalled => bail!("the compiler hung, or was stopped from outside"),
            Outcome::OutOfTime => format!("did not finish within {COMPILING_TIME:?}"),
            Outcome::OutOfMemory => "needed gigabytes of memory".into(),
        };
        self.has_given_up.set(true);
        bail!(Rejected(format!(
            "error: the compiler {excess}.\nLook for a constant, macro or type that never ends."
        )))
    }

    /// Runs a step whose failure is the machine's fault, and gives what it said.
    pub fn set_up(&self, what: &str, command: Command) -> Result<String> {
        match self.run(command, SET_UP_TIME)? {
            Outcome::Succeeded(output) => Ok(output),
            Outcome::Failed(output) => {
                bail!("cannot build {what}:\n{}", clip(output.trim_end(), 2_000))
            }
            _ => bail!("building {what} did not finish"),
        }
    }

    fn run(&self, command: Command, time: Duration) -> Result<Outcome> {
        let name = command.get_program().display().to_string();
        let advice = self.found.toolchain.advice();
        run(command, time).map_err(|error| anyhow!("{name} cannot be run: {error}\n{advice}"))
    }
}

/// How a tool ended, with what it said.
pub enum Outcome {
    Succeeded(String),
    Failed(String),
    OutOfTime,
    OutOfMemory,
    /// It waited too long, or was killed.
    Stalled,
}

pub fn run(command: Command, time: Duration) -> io::Result<Outcome> {
    let (mut child, mut output) = (Child::start(command)?, Vec::new());
    let (mut system, mut counted_at) = (System::new(), Duration::ZERO);
    loop {
        match child.next_event()? {
            Event::Output(bytes) if output.len() < MAX_OUTPUT => output.extend(bytes),
            Event::Tick if child.usage.wall > counted_at + PROCESS_SCAN_INTERVAL => {
                counted_at = child.usage.wall;
                match with_descendants(&mut system, Pid::from_u32(child.process.id())) {
                    (cpu, _) if cpu > time => return Ok(Outcome::OutOfTime),
                    (_, memory) if memory > MAX_MEMORY => return Ok(Outcome::OutOfMemory),
                    _ if counted_at > time * MAX_WALL_TO_CPU_RATIO => return Ok(Outcome::Stalled),
                    _ => {}
                }
            }
            Event::Output(_) | Event::Tick => {}
            Event::Ended(status) => {
                let output = String::from_utf8_lossy(&output).replace("\r\n", "\n");
                return Ok(match status.code() {
                    Some(0) => Outcome::Succeeded(output),
                    Some(_) => Outcome::Failed(output),
                    None => Outcome::Stalled,
                });
            }
        }
    }
}

/// CPU time and memory. A driver such as `c++` leaves the work to a child.
fn with_descendants(system: &mut System, tool: Pid) -> (Duration, u64) {
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut rules = Vec::from_iter(system.process(tool));
    let mut at = 0;
    while let Some(parent) = rules.get(at).copied() {
        // Windows reuses numbers, so an older process may seem to be a child.
        let is_child = |other: &&Process| {
            other.parent() == Some(parent.pid()) && other.start_time() >= parent.start_time()
        };
        rules.extend(system.processes().values().filter(is_child));
        at += 1;
    }
    let cpu = rules.iter().map(|process| process.accumulated_cpu_time()).sum();
    (Duration::from_millis(cpu), rules.iter().map(|process| process.memory()).sum())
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
