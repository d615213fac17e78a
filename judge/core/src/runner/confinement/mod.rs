//! Letting the operating system keep a worker away from the person's files and programs.
//!
//! A confined worker can read as usual. It can change files only inside one folder, and can signal
//! only the processes that it started. On Linux it has no network. This guards against accidents,
//! and is no sandbox for hostile code.

#[cfg(target_os = "linux")]
mod linux;
mod trial;

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::OnceLock;

/// What this machine stops a confined worker from doing.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Protection {
    Nothing,
    Files,
    FilesAndSignals,
}

impl Protection {
    pub fn covers_network(self) -> bool {
        cfg!(target_os = "linux") && self != Protection::Nothing
    }
}

/// This is found by trying it, because neither a kernel's version nor its name is a proof.
pub fn protection() -> Protection {
    static FOUND: OnceLock<Protection> = OnceLock::new();
    *FOUND.get_or_init(|| trial::run().unwrap_or(Protection::Nothing))
}

/// On macOS, the command to give to [`spawn`] is another program, which starts the real one.
pub(super) fn wrap(command: Command, folder: &Path) -> io::Result<Command> {
    const PROFILE: &str = r#"(version 1) (allow default)
        (deny file-write*)
        (allow file-write* (subpath (param "FOLDER")) (literal "/dev/null") (subpath "/dev/fd"))
        (deny signal)
        (allow signal (target same-sandbox))"#;
    if !cfg!(target_os = "macos") {
        return Ok(command);
    }
    let mut parameter = std::ffi::OsString::from("FOLDER=");
    parameter.push(folder.canonicalize()?);
    let mut wrapper = Command::new("/usr/bin/sandbox-exec");
    wrapper.args(["-p", PROFILE, "-D"]).arg(parameter);
    wrapper.arg(command.get_program()).args(command.get_args());
    wrapper.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    wrapper.current_dir(command.get_current_dir().unwrap_or(folder));
    Ok(wrapper)
}

#[cfg(target_os = "linux")]
pub(super) fn spawn(command: &mut Command, folder: &Path) -> io::Result<Child> {
    linux::in_confined_thread(folder, linux::NEWEST_ABI, || command.spawn())?
}

#[cfg(not(target_os = "linux"))]
pub(super) fn spawn(command: &mut Command, _folder: &Path) -> io::Result<Child> {
    command.spawn()
}
