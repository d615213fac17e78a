//! The supervisor. It starts, watches and ends every child process, whether a worker or a compiler.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{self, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Backstop;
use super::confinement::{self, Protection};
use super::group::Group;

/// The time between two measurements. On Windows each one lists every process, so they are less
/// frequent.
pub const TICK: Duration = Duration::from_millis(if cfg!(windows) { 40 } else { 10 });
/// A longer gap between ticks means that the judge was suspended, which is not the child's fault.
const LONGEST_TICK: Duration = Duration::from_millis(500);
/// After the child has ended, its output is read for at most this many ticks. Only a process that
/// has left the group keeps the pipe open longer.
const MAX_TICKS_AFTER_EXIT: u32 = 100;
/// A pipe holds at least this many bytes on every system, so writing them to an empty pipe cannot
/// block.
pub const PIPE_CAPACITY: usize = 4 << 10;

static IS_CANCELLED: AtomicBool = AtomicBool::new(false);

/// While this is set, waiting for any child fails at once, which ends the work in progress.
pub fn set_cancelled(is_cancelled: bool) {
    IS_CANCELLED.store(is_cancelled, Ordering::SeqCst);
}

pub fn is_cancelled() -> bool {
    IS_CANCELLED.load(Ordering::SeqCst)
}

/// A child process. Threads read and write its pipes, so that the judge never blocks on one.
pub struct Child {
    pub process: process::Child,
    group: Option<Group>,
    input: Arc<ChildStdin>,
    output: Receiver<Vec<u8>>,
    system: System,
    last_tick: Instant,
    ticks_since_exit: u32,
    pub usage: Usage,
    pub backstop: Backstop,
}

/// What a child had used at the last tick.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall: Duration,
    pub cpu: Duration,
    pub resident: usize,
    /// This includes memory that it has reserved and never used.
    pub reserved: usize,
}

pub enum Event {
    /// From stdout and stderr, which share a pipe and so keep their order.
    Output(Vec<u8>),
    Tick,
    Ended(ExitStatus),
}

impl Child {
    /// With `own_folder`, the child is confined to that folder, if this machine can do that.
    pub fn start(
        mut command: Command,
        backstop: Backstop,
        own_folder: Option<&Path>,
    ) -> io::Result<Child> {
        let confined_to = own_folder.filter(|_| confinement::protection() != Protection::Nothing);
        if let Some(folder) = confined_to {
            command = confinement::wrap(command, folder)?;
        }
        backstop.apply(&mut command);
        let (mut reader, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let (group, mut process) = Group::start(&mut command, |command| match confined_to {
            Some(folder) => confinement::spawn(command, folder),
            None => command.spawn(),
        })?;

        let input = Arc::new(process.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let (read, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                if read.send(buffer[..count].to_vec()).is_err() {
                    break;
                }
            }
        });
        Ok(Child {
            process,
            group: Some(group),
            input,
            output,
            system: System::new(),
            last_tick: Instant::now(),
            ticks_since_exit: 0,
            usage: Usage::default(),
            backstop,
        })
    }

    /// If the child has died, the bytes are lost, and [`Self::next_event`] reports its end.
    pub fn feed(&self, bytes: Vec<u8>) {
        let (input, fits) = (self.input.clone(), bytes.len() <= PIPE_CAPACITY);
        let write = move || drop((&*input).write_all(&bytes));
        if fits { write() } else { drop(thread::spawn(write)) }
    }

    /// Returns within a tick, whatever the child does.
    pub fn next_event(&mut self) -> io::Result<Event> {
        if is_cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let wait = TICK.checked_sub(self.last_tick.elapsed()).ok_or(RecvTimeoutError::Timeout);
        match wait.and_then(|wait| self.output.recv_timeout(wait)) {
            Ok(bytes) => Ok(Event::Output(bytes)),
            Err(RecvTimeoutError::Timeout) if self.ticks_since_exit < MAX_TICKS_AFTER_EXIT => {
                self.measure();
                if self.process.try_wait()?.is_some() {
                    self.group = None;
                    self.ticks_since_exit += 1;
                }
                Ok(Event::Tick)
            }
            Err(_) => self.end().map(Event::Ended),
        }
    }

    pub fn measure(&mut self) {
        let pid = Pid::from_u32(self.process.id());
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
        if let Some(process) = self.system.process(pid) {
            self.usage.cpu = Duration::from_millis(process.accumulated_cpu_time());
            self.usage.resident = process.memory() as usize;
            self.usage.reserved = process.virtual_memory() as usize;
        }
        self.usage.wall += self.last_tick.elapsed().min(LONGEST_TICK);
        self.last_tick = Instant::now();
    }

    fn end(&mut self) -> io::Result<ExitStatus> {
        self.group = None;
        let _ = self.process.kill();
        self.process.wait()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.end();
    }
}
