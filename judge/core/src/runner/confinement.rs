//! Letting the operating system keep a worker away from the person's files and programs.
//!
//! A confined worker can read as usual. It can write only inside one folder, and can signal only
//! the processes that it started. This guards against accidents, and is no sandbox for hostile code.

use std::io;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

/// What this machine stops a confined worker from doing.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Protection {
    Nothing,
    Files,
    FilesAndSignals,
}

/// Writes in its own folder, and then tries what is forbidden. Signal 0 only checks the permission.
const PROBE: &str = r#"echo > inside; echo > "$1"; kill -0 "$2" || echo > no-signal"#;

/// This is found by trying it, because neither a kernel's version nor its name is a proof.
pub fn protection() -> Protection {
    static FOUND: OnceLock<Protection> = OnceLock::new();
    *FOUND.get_or_init(|| probe().unwrap_or(Protection::Nothing))
}

fn probe() -> io::Result<Protection> {
    let (own, other) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let outside = other.path().join("outside");
    let mut shell = Command::new("/bin/sh");
    shell.current_dir(own.path()).args(["-c", PROBE, "sh"]);
    shell.arg(&outside).arg(std::process::id().to_string());
    let mut shell = wrap(shell, own.path())?;
    spawn(shell.stdin(Stdio::null()).stderr(Stdio::null()), own.path())?.wait()?;

    Ok(if outside.exists() || !own.path().join("inside").exists() {
        Protection::Nothing
    } else if own.path().join("no-signal").exists() {
        Protection::FilesAndSignals
    } else {
        Protection::Files
    })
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

/// Landlock restricts one thread and the processes that it starts, so each worker is started by a
/// thread of its own. An older kernel applies the rules that it knows.
#[cfg(target_os = "linux")]
pub(super) fn spawn(command: &mut Command, folder: &Path) -> io::Result<Child> {
    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope};

    let restrict_this_thread = || {
        let writing = AccessFs::from_write(ABI::V3);
        let allowed = landlock::path_beneath_rules([folder, Path::new("/dev/null")], writing);
        let rules = Ruleset::default().handle_access(writing)?.scope(Scope::Signal)?;
        rules.create()?.add_rules(allowed)?.restrict_self()
    };
    std::thread::scope(|scope| {
        let thread = scope.spawn(|| {
            restrict_this_thread().map_err(io::Error::other)?;
            command.spawn()
        });
        thread.join().expect("starting a process does not panic")
    })
}

#[cfg(not(target_os = "linux"))]
pub(super) fn spawn(command: &mut Command, _folder: &Path) -> io::Result<Child> {
    command.spawn()
}
