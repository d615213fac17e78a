//! Calling a solution in a child process, under limits. No other module has a deadline.

pub mod child;
mod group;
mod output;
mod program;
pub mod wire;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::model::{Behaviour, Input, Shape};
use child::{Child, Event, PIPE_CAPACITY, Usage};
pub use output::Printed;
use output::Recorder;
pub use program::{CrashCause, MemoryMetric, Program};
use wire::{Reply, Signal};

/// The most stack that any worker gives a solution. Using it up is an overflow, not hoarding.
const MAX_STACK_BYTES: usize = 256 << 20;
/// A worker that has grown by this much, or by the memory limit if that is more, is replaced.
const MAX_LEAKED_BYTES: usize = 256 << 20;
/// A call that runs out of time having asked for this much was hoarding, even if it touched none.
const MAX_RESERVED_BYTES: usize = 3 << 30;
const START_UP_TIME: Duration = Duration::from_secs(5);
/// A call is taken to be waiting if it gets less than one part in so many of a core.
const MAX_WALL_TO_CPU_RATIO: u32 = 20;
/// Windows counts CPU time in steps of 16 ms, so there a shorter call than this is timed by the wall.
const SHORTEST_CPU_TIMED_CALL: Duration = Duration::from_millis(if cfg!(windows) { 50 } else { 0 });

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
    /// The next call will need a new process.
    pub ended_worker: bool,
}

/// Keeps one worker alive across calls, as the sites do, and starts another when it has to.
pub struct Runner {
    pub program: Program,
    /// What the solution's own code does before its worker is ready. It stands for every call.
    pub failed_to_start: Option<Call>,
    /// What the calls and their workers' starts have cost, in a time that load does not stretch.
    pub spent: Duration,
    /// The input of the call after the next, if that is known. The worker need then not wait for it.
    pub upcoming: Option<Input>,
    worker: Option<Worker>,
}

pub enum Start {
    Ready,
    /// Why the file does not load, or nothing if it has no such method.
    Refused(String),
    Died(Call),
}

struct Worker {
    child: Child,
    unread: Vec<u8>,
    sent_ahead: Option<Vec<u8>>,
    resident_when_ready: usize,
}

impl Runner {
    pub fn new(program: Program) -> Runner {
        Runner {
            program,
            failed_to_start: None,
            spent: Duration::ZERO,
            upcoming: None,
            worker: None,
        }
    }

    /// The next call will be a new worker's first.
    pub fn stop_worker(&mut self) {
        self.worker = None;
    }

    pub fn start(&mut self) -> Result<Start> {
        let child = Child::start(self.program.command())
            .with_context(|| format!("cannot start {}", self.program.executable.display()))?;
        let mut worker =
            Worker { child, unread: Vec::new(), sent_ahead: None, resident_when_ready: 0 };
        let limits =
            Limits { time: START_UP_TIME, memory: Some(MAX_LEAKED_BYTES), ..Limits::DEFAULT };
        Ok(match worker.wait(&self.program, limits)? {
            (call, None) => Start::Died(call),
            (_, Some(Reply { signal: Signal::Ready, .. })) => {
                worker.child.measure();
                worker.resident_when_ready = worker.child.usage.resident;
                self.spent += worker.child.usage.cpu.max(child::TICK);
                self.worker = Some(worker);
                Start::Ready
            }
            (_, Some(refusal)) => Start::Refused(self.message(&refusal)),
        })
    }

    /// Only a tiny input is ever sent ahead, so that no call is charged for a slow one's time.
    pub fn call(&mut self, input: &Input, answer: Shape, limits: Limits) -> Result<Call> {
        if let Some(call) = &self.failed_to_start {
            self.spent += START_UP_TIME;
            return Ok(call.clone());
        }
        let request = wire::request(input, limits);
        self.worker
            .take_if(|worker| worker.sent_ahead.as_ref().is_some_and(|sent| *sent != request));
        let mut worker = self.ready_worker(limits)?;
        let (began, cpu_before) = (Instant::now(), worker.child.usage.cpu);
        let upcoming = self.upcoming.take().map(|input| wire::request(&input, limits));
        let upcoming = upcoming.filter(|upcoming| request.len() + upcoming.len() <= PIPE_CAPACITY);
        let unsent = [worker.sent_ahead.is_none().then_some(request), upcoming.clone()];
        worker.child.feed(unsent.into_iter().flatten().flatten().collect());
        worker.sent_ahead = upcoming;
        let (mut call, reply) = worker.wait(&self.program, limits)?;
        let wall = began.elapsed();
        // A call that sleeps uses no CPU, and is charged for the wait instead.
        let share = if call.behaviour == Behaviour::Blocked { 1 } else { MAX_WALL_TO_CPU_RATIO };
        // A call that crashes does not report its time, which the judge's own samples make up for.
        let sampled = worker.child.usage.cpu.saturating_sub(cpu_before).min(wall);
        self.spent += call.time.max(sampled).max(wall / share);
        let Some(reply) = reply else { return Ok(call) };

        if wall < SHORTEST_CPU_TIMED_CALL {
            call.time = wall / limits.copies as u32;
        }
        let garbled = || Behaviour::Crashes("its threads printed into its answer".into());
        call.behaviour = match reply.signal {
            _ if call.behaviour == Behaviour::OutOfMemory => Behaviour::OutOfMemory,
            Signal::OutOfMemory => Behaviour::OutOfMemory,
            Signal::OutOfStack => Behaviour::OutOfStack(self.message(&reply)),
            _ if reply.time > limits.time => Behaviour::OutOfTime,
            Signal::Answer => wire::decode(answer, &mut &reply.payload[..])
                .map_or_else(garbled, Behaviour::Answers),
            Signal::Crash => Behaviour::Crashes(self.message(&reply)),
            Signal::WrongType => Behaviour::AnswersWrongType(self.message(&reply)),
            Signal::TooLarge => Behaviour::AnswerTooLarge,
            Signal::Ready | Signal::Refused => garbled(),
        };
        call.ended_worker = call.behaviour.exceeds_limit();
        self.worker = Some(worker).filter(|_| !call.ended_worker);
        Ok(call)
    }

    fn ready_worker(&mut self, limits: Limits) -> Result<Worker> {
        let leaks = MAX_LEAKED_BYTES.max(limits.memory.unwrap_or(usize::MAX / 2));
        self.worker
            .take_if(|worker| worker.child.usage.resident > worker.resident_when_ready + leaks);
        loop {
            if let Some(worker) = self.worker.take() {
                return Ok(worker);
            }
            let output = match self.start()? {
                Start::Ready => continue,
                Start::Refused(reason) => reason,
                Start::Died(call) => call.crash_messages(),
            };
            bail!("the judge's worker did not start, which is no fault of the solution: {output}");
        }
    }

    fn message(&self, reply: &Reply) -> String {
        self.program.with_real_file_name(&String::from_utf8_lossy(&reply.payload))
    }
}

impl Call {
    /// All that is known about a worker that never got ready.
    pub fn crash_messages(&self) -> String {
        let ending = match &self.behaviour {
            Behaviour::Crashes(reason) => reason,
            Behaviour::OutOfTime | Behaviour::Blocked => "it hung",
            _ => "it ran out of memory",
        };
        format!("{ending}\n{}", String::from_utf8_lossy(&self.printed.head)).trim_end().into()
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
                    let budget = limits.longest_wait().max(call.time * MAX_WALL_TO_CPU_RATIO);
                    match () {
                        _ if call.memory - before > memory_limit + MAX_STACK_BYTES => {
                            Behaviour::OutOfMemory
                        }
                        _ if call.time > limits.time
                            && now.reserved > start.reserved + MAX_RESERVED_BYTES =>
                        {
                            Behaviour::OutOfMemory
                        }
                        _ if call.time > limits.time => Behaviour::OutOfTime,
                        _ if now.wall - start.wall > budget => Behaviour::Blocked,
                        _ => continue,
                    }
                }
                (Event::Ended(status), _) => {
                    let output = recorder.tail();
                    let (behaviour, first_line) = program.explain_crash(&output, status);
                    dump = first_line.into();
                    behaviour
                }
            };
            call.ended_worker = true;
            break None;
        };

        let is_sampled = program.memory_metric == MemoryMetric::Resident;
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
