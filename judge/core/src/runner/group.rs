//! A child and every process that it starts. They all end when the judge ends, however that
//! happens.

use std::io;
use std::process::{Child, Command};

/// The group's leader is a shell that waits on a pipe from the judge, and then kills the group.
/// The pipe closes even when the judge is killed, so no signal has to be caught.
#[cfg(unix)]
pub struct Group(Child);

#[cfg(unix)]
impl Group {
    pub fn start(
        command: &mut Command,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
    ) -> io::Result<(Group, Child)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "read _; kill -s KILL 0"]).process_group(0);
        leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let group = Group(leader.spawn()?);
        let child = spawn(command.process_group(group.0.id() as i32))?;
        Ok((group, child))
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        // On macOS another child may have inherited the pipe, so closing it might not be noticed.
        let _ = self.0.stdin.take().map(|mut pipe| io::Write::write_all(&mut pipe, b"\n"));
        let _ = self.0.wait();
    }
}

#[cfg(windows)]
pub struct Group {
    _kills_on_close: win32job::Job,
}

#[cfg(windows)]
impl Group {
    pub fn start(
        command: &mut Command,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
    ) -> io::Result<(Group, Child)> {
        use std::os::windows::io::AsRawHandle;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let child = spawn(command)?;
        // This fails for a child that has already ended, which needs no job.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((Group { _kills_on_close: job }, child))
    }
}
