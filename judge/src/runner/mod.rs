//! Calling a solution in a child process, under limits. No other module has a deadline.

mod child;
mod group;
mod printed;
mod program;
pub mod wire;

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::model::{Behaviour, Input, Shape};
use child::{Child, Event, Usage};
pub use child::{Ran, run_tool};
pub use printed::Printed;
use printed::Recorder;
pub use program::{Death, Gauge, Program};
use wire::{Reply, Signal};

/// The most stack that any worker gives a solution. Using it up is an overflow, not hoarding.
const STACK: usize = 256 << 20;
/// A worker that has grown by this much, or by the memory limit if that is more, is replaced.
const LEAKS: usize = 256 << 20;
const START_UP_TIME: Duration = Duration::from_secs(5);
/// A call is taken to be waiting if it gets less than one part in so many of a core.
pub const WORST_SLOWDOWN: u32 = 20;
/// Requests sent ahead of their replies, which saves a round trip for each.
const AHEAD: usize = 32;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time, of all threads together.
    pub time: Duration,
    /// `None` turns the counting off, for exact timing.
    pub memory: Option<usize>,
    /// After so many bytes, printing does nothing, and so costs no time.
    pub prints: usize,
    /// A worker may make a call this many times, to time one that is very quick.
    pub copies: usize,
}

impl Limits {
    pub const DEFAULT: Limits = Limits {
        time: Duration::from_secs(2),
        memory: Some(256 << 20),
        prints: 4 << 10,
        copies: 1,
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
    /// Such calls are dear, since the next one needs a new process.
    pub ended_worker: bool,
}

/// Keeps one worker alive across calls, as the sites do, and starts another when it has to.
pub struct Runner {
    pub program: Program,
    worker: Option<Worker>,
    /// What became of a worker that never got ready. Another would fare no better.
    stillborn: Option<Call>,
    requests: VecDeque<Vec<u8>>,
    limits: Limits,
}

struct Worker {
    child: Child,
    unread: Vec<u8>,
    unanswered: usize,
    resident_when_ready: usize,
}

impl Runner {
    pub fn new(program: Program) -> Runner {
        let (requests, limits) = (VecDeque::new(), Limits::DEFAULT);
        Runner { program, worker: None, stillborn: None, requests, limits }
    }

    /// Starts a new worker. It may refuse the file, with a reason.
    pub fn restart(&mut self) -> Result<Option<String>> {
        self.worker = None;
        let child = Child::start(self.program.command())
            .with_context(|| format!("cannot start {}", self.program.executable.display()))?;
        let mut worker =
            Worker { child, unread: Vec::new(), unanswered: 0, resident_when_ready: 0 };
        let limits = Limits { time: START_UP_TIME, memory: Some(LEAKS), ..Limits::DEFAULT };
        match worker.wait(&self.program, limits)? {
            (call, None) => self.stillborn = Some(call),
            (_, Some(Reply { signal: Signal::Ready, .. })) => {
                worker.child.measure();
                worker.resident_when_ready = worker.child.usage.resident;
                self.worker = Some(worker);
            }
            (_, Some(refusal)) => return Ok(Some(self.message(&refusal))),
        }
        Ok(None)
    }

    /// Queues calls. Any earlier ones that were not received are abandoned.
    pub fn send<'a>(&mut self, inputs: impl IntoIterator<Item = &'a Input>, limits: Limits) {
        self.worker.take_if(|worker| worker.unanswered > 0);
        self.requests = inputs.into_iter().map(|input| wire::request(input, limits)).collect();
        self.limits = limits;
    }

    /// Waits for the next call that was queued.
    pub fn receive(&mut self, shape: Shape) -> Result<Call> {
        let leaks = LEAKS.max(self.limits.memory.unwrap_or(usize::MAX / 2));
        self.worker
            .take_if(|worker| worker.child.usage.resident > worker.resident_when_ready + leaks);
        if self.worker.is_none() && self.stillborn.is_none() {
            self.restart()?;
        }
        let Some(mut worker) = self.worker.take() else {
            return self.stillborn.clone().context("the worker refused a file that it had loaded");
        };
        if worker.unanswered <= AHEAD / 2 && worker.unanswered < self.requests.len() {
            let ahead = self.requests.len().min(AHEAD);
            worker.child.feed(self.requests.make_contiguous()[worker.unanswered..ahead].concat());
            worker.unanswered = ahead;
        }
        self.requests.pop_front();
        worker.unanswered -= 1;

        let (mut call, reply) = worker.wait(&self.program, self.limits)?;
        let Some(reply) = reply else { return Ok(call) };
        let garbled = || Behaviour::Crashes("its threads printed into its answer".into());
        call.behaviour = match reply.signal {
            _ if call.behaviour == Behaviour::OutOfMemory => Behaviour::OutOfMemory,
            Signal::OutOfMemory => Behaviour::OutOfMemory,
            Signal::OutOfStack => Behaviour::OutOfStack(self.message(&reply)),
            _ if reply.time > self.limits.time => Behaviour::OutOfTime,
            Signal::Answer => wire::decode(shape, &mut &reply.payload[..])
                .map_or_else(garbled, Behaviour::Answers),
            Signal::Crash => Behaviour::Crashes(self.message(&reply)),
            Signal::TooLarge => Behaviour::AnswersTooMuch,
            Signal::Ready | Signal::Refused => garbled(),
        };
        call.ended_worker = call.behaviour.runs_away();
        self.worker = Some(worker).filter(|_| !call.ended_worker);
        Ok(call)
    }

    fn message(&self, reply: &Reply) -> String {
        self.program.in_persons_terms(&String::from_utf8_lossy(&reply.payload))
    }
}

impl Worker {
    /// Watches one call, up to its reply, its death or a limit.
    fn wait(&mut self, program: &Program, limits: Limits) -> Result<(Call, Option<Reply>)> {
        let mut recorder = Recorder::new(limits.prints);
        let (before, memory_limit) =
            (self.child.usage.resident, limits.memory.unwrap_or(usize::MAX / 2));
        let mut call = Call { memory: before, ..Call::default() };
        // Counting from the first tick can only end a call late. The worker's own figure is exact.
        let mut start: Option<Usage> = None;
        let mut dump = String::new();
        let reply = loop {
            let (printed, reply) = wire::split(&mut self.unread);
            recorder.push(&printed);
            if reply.is_some() {
                break reply;
            }
            let event = self.child.next_event()?;
            let now = self.child.usage;
            call.behaviour = match (event, start) {
                (Event::Output(bytes), _) => {
                    self.unread.extend(bytes);
                    continue;
                }
                (Event::Tick, None) => {
                    start = Some(now);
                    continue;
                }
                (Event::Tick, Some(start)) => {
                    call.time = now.cpu.saturating_sub(start.cpu);
                    call.memory = call.memory.max(now.resident);
                    let patience = limits.longest_wait().max(call.time * WORST_SLOWDOWN);
                    match () {
                        _ if call.memory - before > memory_limit + STACK => Behaviour::OutOfMemory,
                        _ if call.time > limits.time => Behaviour::OutOfTime,
                        _ if now.wall - start.wall > patience => Behaviour::Waits,
                        _ => continue,
                    }
                }
                (Event::Ended(status), _) => {
                    let said = recorder.tail();
                    let (behaviour, first_line) = program.post_mortem(&said, status);
                    dump = first_line.into();
                    behaviour
                }
            };
            call.ended_worker = true;
            break None;
        };

        let is_sampled = program.gauge == Gauge::Resident;
        let may_hoard = matches!(call.behaviour, Behaviour::NotRun | Behaviour::OutOfTime);
        if is_sampled && may_hoard && call.memory - before > memory_limit {
            call.behaviour = Behaviour::OutOfMemory;
        }
        if !is_sampled {
            call.memory = reply.as_ref().map_or(0, |reply| reply.heap);
        }
        call.time = reply.as_ref().map_or(call.time, |reply| reply.time);
        call.printed = recorder.finish(&dump);
        Ok((call, reply))
    }
}
