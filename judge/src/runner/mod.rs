//! The judge's side of a worker: starting it, calling it, and seeing how each call ended.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::language::rust::worker::Method;
use crate::language::rust::worker::wire::{self, REPLY_MARK, Reply, Request, Signal, Wire};
use crate::model::value::items;
use crate::model::{Input, Shape};
use crate::text::show_path;

/// Set for a copy of this program that is to be a worker. It names the solution to serve.
pub const WORKER_ROLE: &str = "JUDGE_WORKER_ROLE";

/// Above the encoding of any answer that the oracle admits.
const LARGEST_REPLY: usize = 96 << 20;
const PRINTED_BYTES_KEPT: usize = 4 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// `None` turns the counting off, for exact timing.
    pub heap: Option<usize>,
}

impl Default for Limits {
    fn default() -> Self {
        Limits { time: Duration::from_secs(2), heap: Some(256 << 20) }
    }
}

pub struct Call {
    pub ending: Ending,
    pub time: Duration,
    pub heap: usize,
    pub printed: Printed,
}

pub enum Ending {
    Returned(Value),
    ReturnedTooMuch,
    Panicked(String),
    OutOfTime,
    OutOfMemory,
    OutOfStack,
    Exited(String),
}

#[derive(Clone, Default)]
pub struct Printed {
    pub head: Vec<u8>,
    pub bytes: usize,
    /// Where the runtime's last words are.
    tail: Vec<u8>,
}

/// Keeps one worker alive across calls, and starts another when a call has ended it.
pub struct Runner {
    command: (PathBuf, Vec<String>),
    role: String,
    worker: Option<Worker>,
}

struct Worker {
    process: Child,
    requests: ChildStdin,
    output: BufReader<PipeReader>,
    unanswered: usize,
}

impl Runner {
    pub fn new(executable: PathBuf, arguments: Vec<String>, role: String) -> Runner {
        Runner { command: (executable, arguments), role, worker: None }
    }

    /// Starts the calls. Any of an earlier batch that were not received are abandoned.
    pub fn send(&mut self, inputs: &[&Input], limits: Limits, copies: u32) -> Result<()> {
        let mut worker = match self.worker.take().filter(|worker| worker.unanswered == 0) {
            Some(worker) => worker,
            None => self
                .start()
                .with_context(|| format!("cannot start {}", show_path(&self.command.0)))?,
        };
        worker.unanswered = inputs.len();
        let inputs = inputs.iter().map(|input| encode(input)).collect();
        // This fails only if the worker has died, which `receive` will find and report.
        let _ = Request { time_limit: limits.time, heap_limit: limits.heap, copies, inputs }
            .write(&mut worker.requests);
        self.worker = Some(worker);
        Ok(())
    }

    /// Waits for the next call that was sent. The rest of its batch is lost unless it returns or panics.
    pub fn receive(&mut self, shape: Shape) -> Result<Call> {
        let mut worker = self.worker.take().context("no call is under way")?;
        let mut printed = Printed::default();
        let Some(reply) = worker.next_reply(&mut printed) else {
            let status = worker.process.wait()?;
            let overflowed =
                String::from_utf8_lossy(&printed.tail).contains("has overflowed its stack");
            let ending =
                if overflowed { Ending::OutOfStack } else { Ending::Exited(status.to_string()) };
            return Ok(Call { ending, time: Duration::ZERO, heap: 0, printed });
        };
        let ending = match reply.signal {
            _ if reply.payload.len() == LARGEST_REPLY => Ending::ReturnedTooMuch,
            Signal::Answer => Ending::Returned(
                decode(shape, &mut &reply.payload[..]).context("a garbled answer")?,
            ),
            Signal::Panic => Ending::Panicked(String::from_utf8_lossy(&reply.payload).into_owned()),
            Signal::OutOfTime => Ending::OutOfTime,
            Signal::OutOfMemory => Ending::OutOfMemory,
            Signal::Ready => bail!("the worker started twice"),
        };
        if matches!(ending, Ending::Returned(_) | Ending::Panicked(_)) {
            worker.unanswered -= 1;
            self.worker = Some(worker);
        }
        Ok(Call { ending, time: reply.time, heap: reply.heap, printed })
    }

    fn start(&self) -> Result<Worker> {
        let (output, writer) = io::pipe()?;
        let mut process = Command::new(&self.command.0)
            .args(&self.command.1)
            .env(WORKER_ROLE, &self.role)
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let requests = process.stdin.take().context("it has no stdin")?;
        let mut worker = Worker {
            process,
            requests,
            output: BufReader::with_capacity(64 << 10, output),
            unanswered: 0,
        };
        let mut printed = Printed::default();
        worker
            .next_reply(&mut printed)
            .with_context(|| format!("it said: {}", String::from_utf8_lossy(&printed.head)))?;
        Ok(worker)
    }
}

/// A call with no worker and no limits, for a debugger to follow.
pub fn call_in_process(method: &dyn Method, input: &Input, shape: Shape) -> Result<Call> {
    let answer = method.call(&encode(input), 1, &mut |calls| calls());
    let ending = Ending::Returned(decode(shape, &mut &answer[..]).context("a garbled answer")?);
    Ok(Call { ending, time: Duration::ZERO, heap: 0, printed: Printed::default() })
}

impl Worker {
    /// All that comes before the reply's mark is the solution's own output.
    fn next_reply(&mut self, printed: &mut Printed) -> Option<Reply> {
        let mut matched = 0;
        while matched < REPLY_MARK.len() {
            let buffer = match self.output.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer.ok().filter(|buffer| !buffer.is_empty())?,
            };
            if buffer[0] == REPLY_MARK[matched] {
                matched += 1;
                self.output.consume(1);
            } else {
                let text =
                    buffer.iter().position(|&byte| byte == REPLY_MARK[0]).unwrap_or(buffer.len());
                printed.push(&REPLY_MARK[..std::mem::take(&mut matched)]);
                printed.push(&buffer[..text]);
                self.output.consume(text);
            }
        }
        Reply::read(&mut self.output, LARGEST_REPLY as u64)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Printed {
    fn push(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len();
        self.head.extend(bytes.iter().take(PRINTED_BYTES_KEPT - self.head.len()));
        self.tail.extend_from_slice(bytes);
        self.tail.drain(..self.tail.len().saturating_sub(256));
    }
}

fn encode(input: &Input) -> Vec<u8> {
    fn put(value: &Value, bytes: &mut Vec<u8>) {
        match value {
            Value::String(text) => text.put(bytes),
            Value::Number(number) => (number.as_i64().unwrap_or_default() as i32).put(bytes),
            list => {
                wire::put_length(items(list).len(), bytes);
                items(list).iter().for_each(|item| put(item, bytes));
            }
        }
    }
    let mut bytes = Vec::new();
    input.0.iter().for_each(|argument| put(argument, &mut bytes));
    bytes
}

fn decode(shape: Shape, bytes: &mut &[u8]) -> Option<Value> {
    match shape {
        Shape::Int => i32::take(bytes).map(Value::from),
        Shape::Text => String::take(bytes).map(Value::from),
        Shape::List(item) => (0..wire::take_length(bytes)?).map(|_| decode(*item, bytes)).collect(),
    }
}
