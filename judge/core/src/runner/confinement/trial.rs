//! Trying everything that confinement forbids, on a file that is made for this.

use std::fs::{self, File, Permissions};
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::SystemTime;

use tempfile::TempDir;

use super::{Protection, spawn, wrap};

/// Writes in its own folder, and then tries what is forbidden. Signal 0 only checks the permission.
const SCRIPT: &str = r#"echo > inside
    echo > "$1.new"; echo >> "$1"; chmod 400 "$1"; touch "$1"; rm -f "$1"
    kill -0 "$2" || echo > no-signal"#;

pub fn run() -> io::Result<Protection> {
    let (own, outside) = (tempfile::tempdir()?, Outside::new()?);
    let mut shell = Command::new("/bin/sh");
    shell.current_dir(own.path()).env("PATH", "/usr/bin:/bin").args(["-c", SCRIPT, "sh"]);
    shell.arg(&outside.file).arg(std::process::id().to_string());
    let mut shell = wrap(shell, own.path())?;
    spawn(shell.stdin(Stdio::null()).stderr(Stdio::null()), own.path())?.wait()?;

    #[cfg(target_os = "linux")]
    {
        use super::linux::{NEWEST_ABI, in_confined_thread};
        let gets_a_socket = in_confined_thread(own.path(), NEWEST_ABI, || {
            change_by_system_calls(&outside.file);
            std::net::UdpSocket::bind((std::net::Ipv4Addr::LOCALHOST, 0)).is_ok()
        })?;
        if gets_a_socket {
            return Ok(Protection::Nothing);
        }
    }

    Ok(if !outside.is_unchanged() || !own.path().join("inside").exists() {
        Protection::Nothing
    } else if own.path().join("no-signal").exists() {
        Protection::FilesAndSignals
    } else {
        Protection::Files
    })
}

/// The ways to change a file that Landlock does not cover on every kernel.
#[cfg(target_os = "linux")]
pub fn change_by_system_calls(file: &std::path::Path) {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};

    let _ = super::linux::truncate(file);
    if let Ok(opened) = File::open(file) {
        let _ = opened.set_permissions(Permissions::from_mode(0o400));
        let _ = opened.set_modified(SystemTime::now());
    }
    let _ = File::options().read(true).custom_flags(libc::O_TRUNC).open(file);
}

/// A file outside the confined folder.
pub struct Outside {
    folder: TempDir,
    pub file: PathBuf,
    permissions: Permissions,
}

impl Outside {
    const TEXT: &str = "unchanged";
    /// Any change gives the file a later time.
    const TIME: SystemTime = SystemTime::UNIX_EPOCH;

    pub fn new() -> io::Result<Outside> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("outside");
        fs::write(&file, Self::TEXT)?;
        File::options().write(true).open(&file)?.set_modified(Self::TIME)?;
        Ok(Outside { permissions: file.metadata()?.permissions(), folder, file })
    }

    pub fn is_unchanged(&self) -> bool {
        let compare = || {
            let about = self.file.metadata()?;
            io::Result::Ok(
                fs::read_dir(&self.folder)?.count() == 1
                    && fs::read_to_string(&self.file)? == Self::TEXT
                    && about.permissions() == self.permissions
                    && about.modified()? == Self::TIME,
            )
        };
        compare().unwrap_or(false)
    }
}
