//! Calling a solution in a child process, under limits of time and memory.

mod backstop;
pub mod child;
pub mod confinement;
mod connection;
mod exchange;
mod group;
mod monitor;
mod nodes;
mod output;
mod program;
pub mod wire;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::model::{Behaviour, Input};
pub use backstop::Backstop;
use child::Child;
use connection::Connection;
use exchange::Exchange;
pub use exchange::Interface;
use monitor::MAX_WALL_TO_CPU_RATIO;
pub use output::Printed;
pub use output::STEP_MARK;
pub use program::{CrashCause, MemoryMetric, Program};
use wire::{NoValue, Reply, Signal};

/// A worker that has grown by this many bytes, or by the memory limit if that is more, is replaced.
const MAX_LEAKED_BYTES: usize = 256 << 20;
/// The CPU time in which a worker has to load the solution.
const START_UP_TIME: Duration = Duration::from_secs(5);
/// The bytes of output that are kept while the solution loads.
const START_UP_PRINTS: usize = 16 << 10;
/// Windows counts CPU time in steps of 16 ms, so a call shorter than this is timed by the wall clock.
const SHORTEST_CPU_TIMED_CALL: Duration = Duration::from_millis(if cfg!(windows) { 50 } else { 0 });

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time, of all threads together.
    pub time: Duration,
    /// In bytes. `None` turns off the counting of memory, for exact timing.
    pub memory: Option<usize>,
    /// After this many bytes, printing does nothing, and so costs no time.
    pub prints: usize,
    /// A worker may make a call this many times, to time one that is very quick.
    pub copies: usize,
    /// For a traced solution: it is stopped after this many steps, or when it cannot print any more.
    pub max_steps: Option<usize>,
}

impl Limits {
    pub const DEFAULT: Limits = Limits {
        time: Duration::from_secs(2),
        memory: Some(256 << 20),
        prints: 4 << 10,
        copies: 1,
        max_steps: None,
    };

    /// The wall-clock deadline, for a call that sleeps or blocks.
    pub fn longest_wait(&self) -> Duration {
        self.time * 5 / 2 + Duration::from_secs(1)
    }
}

#[derive(Clone, Default)]
pub struct Call {
    pub behaviour: Behaviour,
    pub time: Duration,
    pub memory: usize,
    pub printed: Printed,
    pub answer_bytes: usize,
    /// The next call will need a new process.
    pub ended_worker: bool,
    /// It was refused memory or a thread, while it used less than its limit.
    pub was_refused_memory: bool,
    /// Where a series of calls ended, if it gave no answer.
    pub failed_call: Option<FailedCall>,
}

#[derive(Clone)]
pub struct FailedCall {
    /// The constructor is call 1.
    pub number: usize,
    pub earlier_results: Vec<Value>,
}

/// Keeps one worker alive across calls, as LeetCode does, and starts another when it has to.
pub struct Runner {
    /// It comes first, so that it is ended before the program's folder is removed.
    worker: Option<Connection>,
    pub program: Program,
    /// If the solution's own code crashed or hung while loading, every call gives this.
    pub failed_to_start: Option<Call>,
    /// The input of the call after the next one, if it is known.
    pub upcoming: Option<Input>,
    time_spent: Duration,
    /// Whether its workers get the kernel's limit on data.
    limits_data: bool,
}

pub enum Start {
    Ready,
    /// Why the file does not load. It is empty if the file does not have the method.
    Refused(String),
    Died(Call),
}

impl Runner {
    pub fn new(program: Program) -> Runner {
        Runner {
            limits_data: !program.has_shadow_memory,
            program,
            failed_to_start: None,
            upcoming: None,
            time_spent: Duration::ZERO,
            worker: None,
        }
    }

    /// The CPU time of all the calls so far, and of starting their workers.
    pub fn time_spent(&self) -> Duration {
        self.time_spent
    }

    /// The next call will be the first in a new worker.
    pub fn stop_worker(&mut self) {
        self.worker = None;
    }

    /// Nobody would watch a call that was sent ahead and is no longer wanted, so its worker ends.
    pub fn cancel_upcoming(&mut self) {
        self.worker.take_if(|worker| worker.has_sent_ahead());
    }

    /// Starts a worker that is fit for calls with these limits.
    pub fn start(&mut self, limits: Limits) -> Result<Start> {
        let start = self.start_once(limits)?;
        let may_be_the_kernel = match &start {
            Start::Ready => false,
            Start::Refused(reason) => backstop::tells_of_refused_memory(reason),
            // A program whose global arrays exceed the limit dies with no message.
            Start::Died(call) => {
                call.was_refused_memory || matches!(call.behaviour, Behaviour::Crashes(_))
            }
        };
        if may_be_the_kernel && self.lift_data_limit() {
            self.start_once(limits)
        } else {
            Ok(start)
        }
    }

    /// The kernel also counts memory that is never used, such as most of a large stack, so its limit
    /// must not decide a verdict. Returns whether there was a limit to lift.
    fn lift_data_limit(&mut self) -> bool {
        let had_limit = std::mem::take(&mut self.limits_data);
        if had_limit {
            self.stop_worker();
        }
        had_limit
    }

    fn start_once(&mut self, limits: Limits) -> Result<Start> {
        let mut backstop = Backstop::of_worker(limits);
        if !self.limits_data {
            backstop.data = None;
        }
        let own_folder = self.program.own_folder.as_ref().map(AsRef::as_ref);
        let child = Child::start(self.program.command(), backstop, own_folder)
            .with_context(|| format!("cannot start {}", self.program.executable.display()))?;
        let mut worker = Connection::new(child);
        let memory = Some(MAX_LEAKED_BYTES);
        let limits =
            Limits { time: START_UP_TIME, memory, prints: START_UP_PRINTS, ..Limits::DEFAULT };
        Ok(match worker.wait(&self.program, limits, None, &|| {})? {
            (call, None) => Start::Died(call),
            (_, Some(Reply { signal: Signal::Ready, .. })) => {
                worker.child.measure();
                worker.resident_when_ready = worker.child.usage.resident;
                self.time_spent += worker.child.usage.cpu.max(child::TICK);
                self.worker = Some(worker);
                Start::Ready
            }
            (_, Some(refusal)) => Start::Refused(self.message(&refusal)),
        })
    }

    /// `on_long_call` is called once, if the call is still running after a moment.
    pub fn call(
        &mut self,
        input: &Input,
        interface: &Interface,
        limits: Limits,
        on_long_call: &dyn Fn(),
    ) -> Result<Call> {
        let call = self.call_once(input, interface, limits, on_long_call)?;
        if call.was_refused_memory && self.lift_data_limit() {
            return self.call_once(input, interface, limits, on_long_call);
        }
        Ok(call)
    }

    fn call_once(
        &mut self,
        input: &Input,
        interface: &Interface,
        limits: Limits,
        on_long_call: &dyn Fn(),
    ) -> Result<Call> {
        if let Some(call) = &self.failed_to_start {
            self.time_spent += START_UP_TIME;
            return Ok(call.clone());
        }
        let mut exchange = Exchange::new(interface, input, limits);
        let (request, limits_of_worker) = (exchange.next_requests(), exchange.limits_of_worker());
        let mut worker = self.worker_for(&request, limits_of_worker)?;
        let (began, cpu_before) = (Instant::now(), worker.child.usage.cpu);
        worker.send(
            request,
            self.upcoming.take().and_then(|next| interface.only_request(&next, limits)),
        );
        let (mut call, reply) =
            worker.wait(&self.program, limits_of_worker, Some(&mut exchange), on_long_call)?;

        let wall_time = began.elapsed();
        self.time_spent +=
            cost(&call, worker.child.usage.cpu.saturating_sub(cpu_before), wall_time);
        let Some(reply) = reply else {
            return Ok(Call { failed_call: exchange.failed_call(), ..call });
        };
        if wall_time < SHORTEST_CPU_TIMED_CALL {
            call.time = wall_time / limits.copies as u32;
        }
        if call.behaviour != Behaviour::OutOfMemory {
            call.behaviour = self.interpret(&reply, &mut exchange, limits);
        }
        call.ended_worker = call.behaviour.exceeds_limit() && reply.signal != Signal::Deadlock;
        if call.behaviour.answer().is_none() {
            call.ended_worker |= exchange.has_sent_too_much();
            call.failed_call = exchange.failed_call();
        }
        if !call.ended_worker {
            self.worker = Some(worker);
        }
        Ok(call)
    }

    fn interpret(&self, reply: &Reply, exchange: &mut Exchange, limits: Limits) -> Behaviour {
        let garbled = || {
            Behaviour::Crashes("one of its threads printed while the answer was being sent".into())
        };
        match reply.signal {
            Signal::OutOfMemory => Behaviour::OutOfMemory,
            Signal::OutOfStack => Behaviour::OutOfStack(self.message(reply)),
            Signal::Deadlock => Behaviour::Deadlocked(self.message(reply)),
            _ if reply.time > limits.time => Behaviour::OutOfTime,
            Signal::Answer => match exchange.take_answer() {
                Ok(value) => Behaviour::Answers(value),
                Err(NoValue::Wrong(reason)) => Behaviour::AnswersWrongType(reason),
                Err(NoValue::Garbled) => garbled(),
            },
            Signal::Crash => Behaviour::Crashes(self.message(reply)),
            Signal::WrongType => Behaviour::AnswersWrongType(self.message(reply)),
            Signal::TooLarge => Behaviour::AnswerTooLarge,
            Signal::Ready | Signal::Refused => garbled(),
        }
    }

    /// The running worker if it can be used again, or else a new one.
    fn worker_for(&mut self, request: &[u8], limits: Limits) -> Result<Connection> {
        let max_growth = MAX_LEAKED_BYTES.max(limits.memory.unwrap_or(usize::MAX / 2));
        let has_leaked = |worker: &Connection| {
            worker.child.usage.resident > worker.resident_when_ready + max_growth
        };
        self.worker.take_if(|worker| {
            let is_fit = worker.child.backstop.allows(limits, worker.child.usage.cpu);
            has_leaked(worker) || !is_fit || !worker.can_take(request)
        });
        loop {
            if let Some(worker) = self.worker.take() {
                return Ok(worker);
            }
            let reason = match self.start(limits)? {
                Start::Ready => continue,
                Start::Refused(reason) => reason,
                Start::Died(call) => call.crash_messages(),
            };
            bail!(
                "the judge's worker did not start. This is not a fault of the solution: {reason}"
            );
        }
    }

    fn message(&self, reply: &Reply) -> String {
        self.program.with_real_file_name(&String::from_utf8_lossy(&reply.payload))
    }
}

impl Call {
    /// Everything that is known about a worker that failed to start.
    pub fn crash_messages(&self) -> String {
        let ending = match &self.behaviour {
            Behaviour::Crashes(reason) => reason,
            Behaviour::OutOfTime | Behaviour::Blocked => "it hung",
            _ => "it ran out of memory",
        };
        format!("{ending}\n{}", String::from_utf8_lossy(&self.printed.head)).trim_end().into()
    }
}

/// What a call takes from a time budget.
fn cost(call: &Call, sampled_cpu_time: Duration, wall_time: Duration) -> Duration {
    if call.behaviour == Behaviour::Blocked {
        return wall_time;
    }
    // A call that crashes does not report its time, and a call that sleeps uses none.
    call.time.max(sampled_cpu_time.min(wall_time)).max(wall_time / MAX_WALL_TO_CPU_RATIO)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::problem::Signature;

    #[rstest]
    #[case::in_time(Signal::Answer, 2_000, Behaviour::Answers(7.into()))]
    #[case::answered_too_late(Signal::Answer, 2_001, Behaviour::OutOfTime)]
    #[case::crashed_too_late(Signal::Crash, 2_001, Behaviour::OutOfTime)]
    #[case::memory_comes_before_time(Signal::OutOfMemory, 2_001, Behaviour::OutOfMemory)]
    fn a_reply_is_checked_against_the_limits(
        #[case] signal: Signal,
        #[case] milliseconds: u64,
        #[case] behaviour: Behaviour,
    ) {
        let time = Duration::from_millis(milliseconds);
        let reply = Reply { signal, time, heap: 0, payload: 7_i32.to_le_bytes().into() };
        let runner = Runner::new(Program::default());
        let interface = Interface::of(&Signature::SIMPLEST);
        let mut exchange = Exchange::new(&interface, &Input(vec![1.into()]), Limits::DEFAULT);
        assert!(!exchange.accept(&reply));
        assert_eq!(runner.interpret(&reply, &mut exchange, Limits::DEFAULT), behaviour);
    }

    /// The times are in milliseconds: as reported, as sampled, and by the wall clock.
    #[rstest]
    #[case::answered(Behaviour::Answers(0.into()), [30, 20, 100], 30)]
    #[case::crashed_with_no_report(Behaviour::Crashes(String::new()), [0, 50, 100], 50)]
    #[case::slept(Behaviour::Answers(0.into()), [0, 0, 1_000], 50)]
    #[case::blocked(Behaviour::Blocked, [0, 0, 1_000], 1_000)]
    fn every_call_costs_some_of_a_budget(
        #[case] behaviour: Behaviour,
        #[case] times: [u64; 3],
        #[case] expected: u128,
    ) {
        let [time, sampled, wall] = times.map(Duration::from_millis);
        let call = Call { behaviour, time, ..Call::default() };
        assert_eq!(cost(&call, sampled, wall).as_millis(), expected);
    }
}
