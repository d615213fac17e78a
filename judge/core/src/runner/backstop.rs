//! The kernel's limits on a child. They are above those that the judge checks itself, and matter
//! only while it cannot check, for example after Ctrl-Z.

use std::process::Command;
use std::time::Duration;

use super::monitor::MAX_STACK_BYTES;
use super::{Limits, MAX_LEAKED_BYTES};

/// A worker may use this much CPU time in all its calls together, besides one very long call.
const LIFETIME: Duration = Duration::from_secs(30);
/// The judge's own check must always come first, so it gets this much time to notice.
const HEAD_START: Duration = Duration::from_secs(3);
/// What a runtime and an input may need before the call begins.
const RUNTIME_BYTES: usize = 384 << 20;

/// What the runtimes say, in lower case, when the kernel refuses memory or a thread's stack.
const REFUSALS: [&str; 9] = [
    "cannot allocate memory",
    "memory allocation of",
    "allocation failed",
    "bad_alloc",
    "memoryerror",
    "resource temporarily unavailable",
    "can't start new thread",
    "unable to create native thread",
    "eagain",
];

pub fn tells_of_refused_memory(message: &str) -> bool {
    let message = message.to_lowercase();
    REFUSALS.iter().any(|refusal| message.contains(refusal))
}

#[derive(Clone, Copy)]
pub struct Backstop {
    pub cpu: Duration,
    /// In bytes. It counts writable memory even if that is never used.
    pub data: Option<usize>,
}

impl Backstop {
    pub fn of_worker(limits: Limits) -> Backstop {
        let data =
            |call: usize| RUNTIME_BYTES + MAX_STACK_BYTES + call.max(MAX_LEAKED_BYTES) + call;
        Backstop { cpu: LIFETIME + limits.time * 4, data: limits.memory.map(data) }
    }

    /// Whether a worker that has used this much CPU time can still make a call with these limits.
    pub fn allows(self, limits: Limits, used: Duration) -> bool {
        let needed = Backstop::of_worker(limits).data;
        used + limits.time + HEAD_START <= self.cpu
            && self.data.is_none_or(|own| needed.is_some_and(|needed| needed <= own))
    }

    pub fn has_ended(self, used: Duration) -> bool {
        used + HEAD_START / 2 > self.cpu
    }

    #[cfg(unix)]
    pub(super) fn apply(self, command: &mut Command) {
        use std::os::unix::process::CommandExt;

        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        const MAX_FILE_BYTES: u64 = 1 << 30;
        let wanted = [
            (Resource::Cpu, Some(self.cpu.as_secs())),
            (Resource::Data, self.data.map(|bytes| bytes as u64)),
            (Resource::Fsize, Some(MAX_FILE_BYTES)),
            (Resource::Core, Some(0)),
        ];
        let set_limits = move || {
            for (resource, limit) in wanted {
                // A lower limit that the person has set stays.
                let lowest = limit.into_iter().chain(getrlimit(resource).current).min();
                // A system may refuse a limit that it does not enforce, and the child can still run.
                let _ = setrlimit(resource, Rlimit { current: lowest, maximum: lowest });
            }
            Ok(())
        };
        // SAFETY: between fork and exec, the closure makes only system calls, and does not allocate.
        unsafe { command.pre_exec(set_limits) };
    }

    /// Windows has no Ctrl-Z.
    #[cfg(windows)]
    pub(super) fn apply(self, _command: &mut Command) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_is_replaced_before_the_kernel_could_end_a_call() {
        let (limits, seconds) = (Limits::DEFAULT, Duration::from_secs);
        let backstop = Backstop::of_worker(limits);
        assert!(backstop.allows(limits, seconds(20)));
        assert!(!backstop.allows(limits, backstop.cpu - limits.time));
        assert!(!backstop.allows(Limits { time: seconds(600), ..limits }, seconds(0)));
        assert!(!backstop.allows(Limits { memory: Some(1 << 30), ..limits }, seconds(0)));
        assert!(!backstop.allows(Limits { memory: None, ..limits }, seconds(0)));
    }
}
