//! The child process in which a Rust solution runs.
//!
//! This folder uses only std, because it is built twice. As a module of the judge, it runs the
//! linked solutions. As a `standalone` crate, it runs a person's file.

mod channel;
mod clock;
mod heap;
mod method;
#[cfg(standalone)]
pub mod print;
#[cfg(standalone)]
pub mod trace;
mod wire;

use std::any::Any;
use std::sync::Mutex;
use std::time::Duration;
use std::{io, panic, process, thread};

pub use method::Method;
pub use wire::Encoded;
use wire::{Reply, Request, Signal};

/// The size of the solution's stack. The memory is only reserved, and only a deep recursion uses
/// it.
const STACK_BYTES: usize = 256 << 20;

static LAST_PANIC: Mutex<Option<String>> = Mutex::new(None);

/// Answers the judge's requests until the judge closes the pipe.
pub fn serve(method: &dyn Method) -> ! {
    let mut requests = channel::open().expect("the judge gives a worker its pipes");
    panic::set_hook(Box::new(|panic| drop(swap_last_panic(Some(panic.to_string())))));
    thread::scope(|scope| {
        let solve = move || {
            channel::send(&Reply::bare(Signal::Ready));
            while let Some(request) = Request::read(&mut requests) {
                answer(method, &request);
            }
        };
        let solver = thread::Builder::new().name("solution".into()).stack_size(STACK_BYTES);
        solver.spawn_scoped(scope, solve).expect("a thread for the solution");
    });
    process::exit(0)
}

fn answer(method: &dyn Method, request: &Request) {
    #[cfg(standalone)]
    print::allow(request.prints);
    swap_last_panic(None);
    let (mut time, mut heap, mut outcome) = (Duration::ZERO, 0, Ok(()));
    let answer = method.call(&request.input, request.copies, &mut |calls| {
        let meter = heap::Meter::start(request.heap_limit);
        let start = clock::cpu_time();
        outcome = panic::catch_unwind(panic::AssertUnwindSafe(calls));
        time = clock::cpu_time().saturating_sub(start) / request.copies;
        heap = meter.stop();
    });
    let (signal, payload) = match outcome {
        Ok(()) => (Signal::Answer, answer),
        Err(panic) => (Signal::Crash, describe(&*panic).into_bytes()),
    };

    // With both streams held, no thread of the solution can print into the middle of the reply.
    let (mut stdout, _stderr) = (io::stdout().lock(), io::stderr().lock());
    let _ = io::Write::flush(&mut stdout);
    channel::send(&Reply { signal, time, heap, payload });
}

/// A solution may have replaced our hook, and then only the message is left, without its place.
fn describe(panic: &(dyn Any + Send)) -> String {
    let message = panic.downcast_ref::<String>().map(String::as_str);
    let message = message.or(panic.downcast_ref().copied()).unwrap_or("with no message");
    swap_last_panic(None).unwrap_or(format!("panicked: {message}"))
}

fn swap_last_panic(panic: Option<String>) -> Option<String> {
    std::mem::replace(&mut *LAST_PANIC.lock().ok()?, panic)
}
