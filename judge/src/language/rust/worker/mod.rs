//! The child process in which a solution runs.
//!
//! This folder uses std only, because it is built twice: as a module of the judge, to serve linked
//! solutions, and `standalone` as a crate, to serve a file that is compiled on the spot.

mod channel;
mod heap;
mod method;
#[cfg(standalone)]
pub mod print;
pub mod wire;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, panic, process, thread};

pub use method::Method;
use wire::{Reply, Request, Signal};

/// Reserved, not used: only a deep recursion touches these pages.
const STACK_BYTES: usize = 256 << 20;
const WATCHDOG_PERIOD: Duration = Duration::from_millis(5);

static DEADLINE: Mutex<Option<Instant>> = Mutex::new(None);
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Answers the judge's requests until it hangs up.
pub fn serve(method: &dyn Method) -> ! {
    let mut requests = channel::open().expect("the judge gives a worker its pipes");
    panic::set_hook(Box::new(|panic| *lock(&LAST_PANIC) = panic.to_string()));
    // Asked any later, this might already be whoever adopts orphans.
    let judge = parent();
    thread::scope(|scope| {
        let solve = move || {
            channel::send(&Reply::bare(Signal::Ready));
            while let Some(request) = Request::read(&mut requests) {
                request.inputs.iter().for_each(|input| answer(method, input, &request));
            }
            process::exit(0)
        };
        let solver = thread::Builder::new().name("solution".into()).stack_size(STACK_BYTES);
        solver.spawn_scoped(scope, solve).expect("a thread for the solution");
        watch(judge)
    })
}

fn answer(method: &dyn Method, input: &[u8], request: &Request) {
    #[cfg(standalone)]
    print::renew_allowance();
    let (mut time, mut heap) = (Duration::ZERO, 0);
    let answer = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        method.call(input, request.copies, &mut |calls| {
            *lock(&DEADLINE) = Instant::now().checked_add(request.time_limit);
            let _meter = heap::Meter::start(request.heap_limit, &mut heap);
            let start = Instant::now();
            calls();
            time = start.elapsed() / request.copies;
        })
    }));
    let (signal, payload) = match answer {
        Ok(_) if time > request.time_limit => (Signal::OutOfTime, Vec::new()),
        Ok(answer) => (Signal::Answer, answer),
        Err(_) => (Signal::Panic, lock(&LAST_PANIC).clone().into_bytes()),
    };

    // With both streams held, no thread of the solution can print into the middle of the reply.
    let (mut stdout, _stderr) = (io::stdout().lock(), io::stderr().lock());
    let _ = io::Write::flush(&mut stdout);
    *lock(&DEADLINE) = None;
    channel::send(&Reply { signal, time, heap, payload });
}

/// Ends the process when a call runs out of time, or when the judge has been killed.
fn watch(judge: Option<u32>) -> ! {
    while parent() == judge {
        thread::sleep(WATCHDOG_PERIOD);
        let deadline = lock(&DEADLINE);
        if deadline.is_some_and(|deadline| Instant::now() > deadline) {
            channel::send(&Reply::bare(Signal::OutOfTime));
            process::exit(0);
        }
    }
    process::exit(0)
}

/// Where the parent is unknown, an orphan still ends at its deadline.
fn parent() -> Option<u32> {
    #[cfg(unix)]
    return Some(std::os::unix::process::parent_id());
    #[cfg(not(unix))]
    return None;
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
