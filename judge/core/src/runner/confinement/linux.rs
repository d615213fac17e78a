//! Confinement on Linux. Landlock decides by a file's path, and seccomp filters stop the system
//! calls that Landlock does not cover. A filter sees no paths, so it applies in every folder.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{env, io, thread};

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
};
use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// The version of Landlock to ask for. An older kernel applies the rules that it knows.
pub const NEWEST_ABI: ABI = ABI::V6;

// The crate libc does not name these on every processor. Their numbers are the same on all.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;
const SYS_REMOVEXATTRAT: c_long = 466;
const SYS_FILE_SETATTR: c_long = 469;
const FS_IOC_FSSETXATTR: u64 = 0x401C_5820;

/// These change a file's mode, owner, times or attributes.
const METADATA_CALLS: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SYS_SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SYS_REMOVEXATTRAT,
    SYS_FILE_SETATTR,
];

/// Newer processors, such as aarch64, do not have the older forms of the calls.
const OLD_METADATA_CALLS: &[c_long] = {
    #[cfg(target_arch = "x86_64")]
    {
        use libc::{SYS_chmod, SYS_chown, SYS_futimesat, SYS_lchown, SYS_utime, SYS_utimes};
        &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat]
    }
    #[cfg(not(target_arch = "x86_64"))]
    &[]
};

/// Each call that opens a file, with the position of its flags among the arguments.
const OPEN_CALLS: &[(c_long, u8)] = &[
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
    (libc::SYS_openat, 2),
    (libc::SYS_open_by_handle_at, 2),
];

/// A filter cannot see what these are asked to do. Libraries use the usual calls if they fail.
const OPAQUE_CALLS: &[c_long] = &[libc::SYS_openat2, libc::SYS_io_uring_setup];

/// System calls, each with the arguments that it is stopped for. An empty list means all arguments.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

/// The rules apply to one thread and the processes that it starts, so `work` gets a thread of its own.
pub fn in_confined_thread<T: Send>(
    folder: &Path,
    abi: ABI,
    work: impl FnOnce() -> T + Send,
) -> io::Result<T> {
    thread::scope(|scope| {
        let thread = scope.spawn(|| {
            confine_this_thread(folder, abi).map_err(io::Error::other)?;
            Ok(work())
        });
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn confine_this_thread(folder: &Path, abi: ABI) -> Result<()> {
    let writing = AccessFs::from_write(abi) & AccessFs::from_write(ABI::V3);
    let mut rules = Ruleset::default().handle_access(writing)?;
    if Scope::from_all(abi).contains(Scope::Signal) {
        rules = rules.scope(Scope::Signal)?;
    }
    let allowed = landlock::path_beneath_rules([folder, Path::new("/dev/null")], writing);
    rules.create()?.add_rules(allowed)?.restrict_self()?;

    // Copying a file sets the copy's mode. So these calls report success and do nothing, and a
    // solution can still copy a file in its own folder.
    skip_calls(metadata_calls()?, 0)?;
    let mut refused = always([&[libc::SYS_socket], OPAQUE_CALLS].concat());
    if !(writing.contains(AccessFs::Truncate) && kernel_guards_truncation()) {
        refused.extend(unguarded_truncations()?);
    }
    skip_calls(refused, libc::EPERM)
}

/// It does from Linux 6.2 on.
fn kernel_guards_truncation() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.handle_access(AccessFs::Truncate).is_ok()
}

fn metadata_calls() -> Result<Calls> {
    let mut calls = always([METADATA_CALLS, OLD_METADATA_CALLS].concat());
    let request_is = |request| argument_is(1, SeccompCmpOp::Eq, request);
    let requests = vec![request_is(libc::FS_IOC_SETFLAGS as _)?, request_is(FS_IOC_FSSETXATTR)?];
    calls.insert(libc::SYS_ioctl, requests);
    Ok(calls)
}

/// The ways to truncate a file without opening it for writing, which Landlock would check.
fn unguarded_truncations() -> Result<Calls> {
    let mut calls = always(vec![libc::SYS_truncate]);
    let mask = (libc::O_ACCMODE | libc::O_TRUNC) as u64;
    for &(call, position) in OPEN_CALLS {
        let truncates_in = |mode: i32| {
            argument_is(position, SeccompCmpOp::MaskedEq(mask), (mode | libc::O_TRUNC) as u64)
        };
        // With both bits set, a file is opened neither for reading nor for writing.
        let neither = libc::O_WRONLY | libc::O_RDWR;
        calls.insert(call, vec![truncates_in(libc::O_RDONLY)?, truncates_in(neither)?]);
    }
    Ok(calls)
}

fn always(calls: Vec<c_long>) -> Calls {
    calls.into_iter().map(|call| (call, Vec::new())).collect()
}

fn argument_is(position: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule> {
    let condition = SeccompCondition::new(position, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

/// From now on, these calls do nothing and return this error number, where 0 means success.
fn skip_calls(calls: Calls, error: i32) -> Result<()> {
    let calls = calls.into_iter().map(|(call, rules)| (call as _, rules)).collect();
    let (skip, processor) = (SeccompAction::Errno(error as u32), env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, skip, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// Empties a file by its path. The standard library can do that only to an open file.
pub fn truncate(file: &Path) -> io::Result<()> {
    let path = CString::new(file.as_os_str().as_bytes())?;
    // SAFETY: the path is a C string that outlives the call.
    match unsafe { libc::truncate(path.as_ptr(), 0) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::net::{Ipv4Addr, TcpListener, TcpStream};
    use std::os::unix::fs::PermissionsExt;
    use std::time::SystemTime;

    use rstest::rstest;
    use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, XattrFlags};

    use super::super::trial::{Outside, change_by_system_calls};
    use super::*;

    /// `None` on a kernel with no Landlock.
    fn confined<T: Send>(abi: ABI, work: impl FnOnce(&Path) -> T + Send) -> Option<T> {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessFs::WriteFile).ok()?;
        let own = tempfile::tempdir().unwrap();
        Some(in_confined_thread(own.path(), abi, || work(own.path())).unwrap())
    }

    fn open(file: &Path, flags: OFlags) {
        let _ = rustix::fs::open(file, flags, Mode::empty());
    }

    #[rstest]
    #[case::write(|file: &Path| _ = fs::write(file, "new"))]
    #[case::remove(|file: &Path| _ = fs::remove_file(file))]
    #[case::truncate(|file: &Path| _ = truncate(file))]
    #[case::truncate_to_read(|file: &Path| open(file, OFlags::RDONLY | OFlags::TRUNC))]
    #[case::truncate_with_no_access(|file: &Path| open(file, OFlags::WRONLY | OFlags::RDWR | OFlags::TRUNC))]
    #[case::openat2(|file: &Path| _ = rustix::fs::openat2(CWD, file, OFlags::TRUNC, Mode::empty(), ResolveFlags::empty()))]
    #[case::chmod(|file: &Path| _ = fs::set_permissions(file, PermissionsExt::from_mode(0o400)))]
    #[case::chmod_at(|file: &Path| _ = rustix::fs::chmod(file, Mode::RUSR))]
    #[case::chmod_when_open(|file: &Path| _ = rustix::fs::fchmod(File::open(file).unwrap(), Mode::RUSR))]
    #[case::time(|file: &Path| _ = File::open(file).unwrap().set_modified(SystemTime::now()))]
    #[case::the_trial(change_by_system_calls)]
    fn a_file_outside_cannot_be_changed(
        #[case] change: fn(&Path),
        #[values(ABI::V1, NEWEST_ABI)] abi: ABI,
    ) {
        let outside = Outside::new().unwrap();
        confined(abi, |_| change(&outside.file));
        assert!(outside.is_unchanged());
        // The change must be a real one, or this test would prove nothing.
        change(&outside.file);
        assert!(!outside.is_unchanged());
    }

    #[rstest]
    fn a_file_outside_gets_no_attribute(#[values(ABI::V1, NEWEST_ABI)] abi: ABI) {
        let outside = Outside::new().unwrap();
        let set = || rustix::fs::setxattr(&outside.file, "user.note", b"1", XattrFlags::empty());
        confined(abi, |_| set());
        assert!(rustix::fs::getxattr(&outside.file, "user.note", &mut [0_u8; 1]).is_err());
    }

    #[rstest]
    fn files_inside_can_be_written_truncated_and_copied(#[values(ABI::V1, NEWEST_ABI)] abi: ABI) {
        confined(abi, |own| {
            let (file, copy) = (own.join("file"), own.join("copy"));
            fs::write(&file, "first").unwrap();
            fs::write(&file, "second").unwrap();
            File::options().write(true).open(&file).unwrap().set_len(3).unwrap();
            fs::copy(&file, &copy).unwrap();
            assert_eq!(fs::read_to_string(&copy).unwrap(), "sec");
            assert_eq!(truncate(&file).is_ok(), abi != ABI::V1 && kernel_guards_truncation());
        });
    }

    #[rstest]
    fn there_is_no_network(#[values(ABI::V1, NEWEST_ABI)] abi: ABI) {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let connects = || TcpStream::connect(listener.local_addr().unwrap()).is_ok();
        assert_ne!(confined(abi, |_| connects()), Some(true));
        assert!(connects());
    }
}
