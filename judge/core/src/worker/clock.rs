//! The CPU time of all this process's threads, for which std has no clock.

use std::time::Duration;

#[cfg(unix)]
pub fn cpu_time() -> Duration {
    use std::ffi::{c_int, c_long};
    const CLOCK_PROCESS_CPUTIME_ID: c_int = match () {
        _ if cfg!(target_vendor = "apple") => 12,
        _ if cfg!(target_os = "freebsd") => 15,
        _ => 2,
    };
    unsafe extern "C" {
        safe fn clock_gettime(clock: c_int, time: &mut [c_long; 2]) -> c_int;
    }
    let mut time = [0; 2];
    // Under a limit on CPU time, Linux adds to the process's clock only every few milliseconds, or
    // when a thread's own clock is read.
    if cfg!(target_os = "linux") {
        const CLOCK_THREAD_CPUTIME_ID: c_int = 3;
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut time);
    }
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &mut time);
    Duration::new(time[0] as u64, time[1] as u32)
}

#[cfg(windows)]
pub fn cpu_time() -> Duration {
    const THIS_PROCESS: isize = -1;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetProcessTimes(
            process: isize,
            created: &mut u64,
            exited: &mut u64,
            kernel: &mut u64,
            user: &mut u64,
        ) -> i32;
    }
    let (mut kernel, mut user) = (0, 0);
    GetProcessTimes(THIS_PROCESS, &mut 0, &mut 0, &mut kernel, &mut user);
    Duration::from_nanos((kernel + user) * 100)
}
