//! The worker's connection to the judge, which the solution cannot reach.

use std::fs::File;
use std::io::{self, BufReader};
use std::sync::OnceLock;

use super::wire::Reply;

/// A second handle on stdout, which needs neither a lock nor the heap.
static REPLIES: OnceLock<File> = OnceLock::new();

/// Takes stdin for the requests, and leaves an empty one for the solution to read.
pub fn open() -> io::Result<BufReader<File>> {
    let (requests, replies) = take_streams()?;
    REPLIES.get_or_init(|| replies);
    Ok(BufReader::new(requests))
}

pub fn send(reply: &Reply) {
    if REPLIES.get().is_none_or(|replies| reply.write(replies).is_err()) {
        // The judge has ended, so the worker ends too.
        std::process::exit(0);
    }
}

#[cfg(unix)]
fn take_streams() -> io::Result<(File, File)> {
    use std::os::fd::{AsFd, AsRawFd};
    unsafe extern "C" {
        fn dup2(from: i32, onto: i32) -> i32;
    }
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    let empty = File::open("/dev/null")?;
    // SAFETY: both descriptors are open, and descriptor 0 stays so.
    if unsafe { dup2(empty.as_raw_fd(), 0) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}

#[cfg(windows)]
fn take_streams() -> io::Result<(File, File)> {
    use std::os::windows::io::{AsHandle, IntoRawHandle, RawHandle};
    const STD_INPUT_HANDLE: u32 = -10_i32 as u32;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
    }
    let requests = io::stdin().as_handle().try_clone_to_owned()?;
    let replies = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: the handle is open, and nothing ever closes it.
    if unsafe { SetStdHandle(STD_INPUT_HANDLE, File::open("NUL")?.into_raw_handle()) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}
