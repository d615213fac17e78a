//! The supervisor: every child, worker or compiler, is started, fed, watched and ended here.

use std::io::{self, Read, Write};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::group::Group;

const TICK: Duration = Duration::from_millis(10);
/// A longer gap between ticks means that the judge was suspended, which is not the child's fault.
const LONGEST_TICK: Duration = Duration::from_millis(500);
/// Only a process that has left the group can keep the pipe open this long after the child's end.
const LINGERING_TICKS: u32 = 100;
const TOOL_MEMORY: usize = 2 << 30;
const TOOL_OUTPUT: usize = 16 << 20;

/// Threads serve its pipes, so that the judge never blocks on one.
pub struct Child {
    process: process::Child,
    group: Option<Group>,
    input: Sender<Vec<u8>>,
    output: Receiver<Vec<u8>>,
    system: System,
    last_tick: Instant,
    ticks_since_exit: u32,
    pub usage: Usage,
}

/// What a child had used at the last tick.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall: Duration,
    pub cpu: Duration,
    pub resident: usize,
}

pub enum Event {
    /// From stdout and stderr, which share a pipe and so keep their order.
    Output(Vec<u8>),
    Tick,
    Ended(ExitStatus),
}

impl Child {
    pub fn start(mut command: Command) -> io::Result<Child> {
        let (mut reader, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let (group, mut process) = Group::start(&mut command)?;

        let mut stdin = process.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, to_write) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || to_write.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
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
        })
    }

    /// A child that has died takes nothing, and [`Self::next_event`] will say so.
    pub fn feed(&self, bytes: Vec<u8>) {
        let _ = self.input.send(bytes);
    }

    /// Returns within a tick, whatever the child does.
    pub fn next_event(&mut self) -> io::Result<Event> {
        let wait = TICK.checked_sub(self.last_tick.elapsed()).ok_or(RecvTimeoutError::Timeout);
        match wait.and_then(|wait| self.output.recv_timeout(wait)) {
            Ok(bytes) => Ok(Event::Output(bytes)),
            Err(RecvTimeoutError::Timeout) if self.ticks_since_exit < LINGERING_TICKS => {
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

/// How a tool such as a compiler ended, with what it said.
pub enum Ran {
    Succeeded(String),
    Failed(String),
    OutOfTime,
    OutOfMemory,
}

pub fn run_tool(command: Command, deadline: Duration) -> io::Result<Ran> {
    let (mut child, mut said) = (Child::start(command)?, Vec::new());
    loop {
        match child.next_event()? {
            Event::Output(bytes) if said.len() < TOOL_OUTPUT => said.extend(bytes),
            Event::Tick if child.usage.wall > deadline => return Ok(Ran::OutOfTime),
            Event::Tick if child.usage.resident > TOOL_MEMORY => return Ok(Ran::OutOfMemory),
            Event::Output(_) | Event::Tick => {}
            Event::Ended(status) => {
                let said = String::from_utf8_lossy(&said).into_owned();
                return Ok(if status.success() { Ran::Succeeded(said) } else { Ran::Failed(said) });
            }
        }
    }
}
