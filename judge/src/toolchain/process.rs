//! Running a compiler or another tool, under limits of time and memory.

use std::io;
use std::process::Command;
use std::time::Duration;

use judge_core::runner::Backstop;
use judge_core::runner::child::{Child, Event};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// On a busy machine, a tool's wall time may be this many times its limit of CPU time.
const MAX_WALL_TO_CPU_RATIO: u32 = 4;
/// For a tool and all its child processes together.
const MAX_MEMORY: u64 = 2 << 30;
/// A tool's output after this many bytes is dropped.
const MAX_OUTPUT: usize = 64 << 20;
/// Finding a tool's children means listing every process, so it is done only this often.
const PROCESS_SCAN_INTERVAL: Duration = Duration::from_millis(250);

/// More would save little time.
const MAX_PARALLEL_TOOLS: usize = 8;

/// How many builds may run at once. At their limit, they use at most half of this machine's memory.
pub fn max_parallel_builds() -> usize {
    let mut system = System::new();
    system.refresh_memory();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    parallel_builds(cores, system.total_memory())
}

fn parallel_builds(cores: usize, memory: u64) -> usize {
    cores.min((memory / 2 / MAX_MEMORY) as usize).clamp(1, MAX_PARALLEL_TOOLS)
}

/// How a tool ended, with its output.
pub enum Outcome {
    Succeeded(String),
    Failed(String),
    OutOfTime,
    OutOfMemory,
    /// It waited too long, or was killed.
    Stalled,
}

pub fn run(command: Command, time: Duration) -> io::Result<Outcome> {
    run_with_data_limit(command, time, Some(2 * MAX_MEMORY as usize))
}

/// `data` is the kernel's limit, for each of the tool's processes.
pub fn run_with_data_limit(
    command: Command,
    time: Duration,
    data: Option<usize>,
) -> io::Result<Outcome> {
    let backstop = Backstop { cpu: 2 * time, data };
    let (mut child, mut output) = (Child::start(command, backstop, None)?, Vec::new());
    let (mut system, mut counted_at) = (System::new(), Duration::ZERO);
    loop {
        match child.next_event()? {
            Event::Output(bytes) if output.len() < MAX_OUTPUT => output.extend(bytes),
            Event::Tick if child.usage.wall > counted_at + PROCESS_SCAN_INTERVAL => {
                counted_at = child.usage.wall;
                match with_descendants(&mut system, Pid::from_u32(child.process.id())) {
                    (cpu, _) if cpu > time => return Ok(Outcome::OutOfTime),
                    (_, memory) if memory > MAX_MEMORY => return Ok(Outcome::OutOfMemory),
                    _ if counted_at > time * MAX_WALL_TO_CPU_RATIO => return Ok(Outcome::Stalled),
                    _ => {}
                }
            }
            Event::Output(_) | Event::Tick => {}
            Event::Ended(status) => {
                let output = String::from_utf8_lossy(&output).replace("\r\n", "\n");
                return Ok(match status.code() {
                    Some(0) => Outcome::Succeeded(output),
                    Some(_) => Outcome::Failed(output),
                    None => Outcome::Stalled,
                });
            }
        }
    }
}

/// CPU time and memory. A driver such as `c++` leaves the work to a child.
fn with_descendants(system: &mut System, tool: Pid) -> (Duration, u64) {
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut family = Vec::from_iter(system.process(tool));
    let mut at = 0;
    while let Some(parent) = family.get(at).copied() {
        // Windows reuses process ids, so an older process may seem to be a child.
        let is_child = |other: &&Process| {
            other.parent() == Some(parent.pid()) && other.start_time() >= parent.start_time()
        };
        family.extend(system.processes().values().filter(is_child));
        at += 1;
    }
    let cpu = family.iter().map(|process| process.accumulated_cpu_time()).sum();
    (Duration::from_millis(cpu), family.iter().map(|process| process.memory()).sum())
}

#[test]
fn compilers_together_never_get_most_of_the_memory() {
    let machines = [(2, 24), (10, 8), (4, 2), (64, 512)];
    assert_eq!(machines.map(|(cores, gib)| parallel_builds(cores, gib << 30)), [2, 2, 1, 8]);
}
