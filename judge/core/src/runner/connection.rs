//! One running worker: sending it requests, and waiting for its replies.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::backstop::tells_of_refused_memory;
use super::child::{Child, Event, PIPE_CAPACITY};
use super::exchange::Exchange;
use super::monitor::Monitor;
use super::output::Recorder;
use super::wire::{self, Reply, Signal};
use super::{Call, Limits, MemoryMetric, Program};
use crate::model::Behaviour;

/// After this much wall time, the caller is told that the call is still running.
const LONG_CALL: Duration = Duration::from_millis(300);
/// If the judge has missed this much of a call, it was suspended.
const SUSPENSION: Duration = Duration::from_secs(1);

pub struct Connection {
    pub child: Child,
    pub resident_when_ready: usize,
    unread: Vec<u8>,
    /// The request that was sent before its turn, and has not been waited for.
    sent_ahead: Option<Vec<u8>>,
}

impl Connection {
    pub fn new(child: Child) -> Connection {
        Connection { child, resident_when_ready: 0, unread: Vec::new(), sent_ahead: None }
    }

    pub fn has_sent_ahead(&self) -> bool {
        self.sent_ahead.is_some()
    }

    /// A worker that was sent another request in advance would answer that one.
    pub fn can_take(&self, request: &[u8]) -> bool {
        self.sent_ahead.as_ref().is_none_or(|sent| sent == request)
    }

    /// Sends `next` too if both are tiny, so that the worker need not wait between the two calls.
    pub fn send(&mut self, request: Vec<u8>, next: Option<Vec<u8>>) {
        let next = next.filter(|next| request.len() + next.len() <= PIPE_CAPACITY);
        let mut bytes = if self.sent_ahead.is_some() { Vec::new() } else { request };
        bytes.extend(next.iter().flatten());
        self.child.feed(bytes);
        self.sent_ahead = next;
    }

    /// Waits until the worker gives its last reply, dies or exceeds a limit. With no exchange, that
    /// is its first reply.
    pub fn wait(
        &mut self,
        program: &Program,
        limits: Limits,
        mut exchange: Option<&mut Exchange>,
        on_long_call: &dyn Fn(),
    ) -> Result<(Call, Option<Reply>)> {
        let mut recorder = Recorder::new(limits);
        let mut monitor = Monitor::new(limits, self.child.usage);
        let (began, mut crash_report) = (Instant::now(), String::new());
        let (mut behaviour, reply) = loop {
            let (printed, reply) = wire::split(&mut self.unread);
            recorder.push(&printed);
            if let Some(mut reply) = reply {
                if let Some(exchange) = &mut exchange {
                    if exchange.accept(&reply) {
                        recorder.end_call();
                        self.child.feed(exchange.next_requests());
                        continue;
                    }
                    (reply.time, reply.heap) = (exchange.time, exchange.heap);
                }
                break (Behaviour::NotRun, Some(reply));
            } else if recorder.has_full_trace() {
                break (Behaviour::OutOfTime, None);
            }
            match self.child.next_event()? {
                Event::Output(bytes) => self.unread.extend(bytes),
                Event::Tick => {
                    let was_short = monitor.wall_time < LONG_CALL;
                    if let Some(exceeded) = monitor.sample(self.child.usage) {
                        break (exceeded, None);
                    } else if was_short && monitor.wall_time >= LONG_CALL {
                        on_long_call();
                    }
                }
                Event::Ended(_) if self.child.backstop.has_ended(self.child.usage.cpu) => {
                    break (Behaviour::OutOfTime, None);
                }
                Event::Ended(status) => {
                    let output = recorder.tail();
                    let (behaviour, first_line) = program.explain_crash(&output, status);
                    crash_report = first_line.into();
                    break (behaviour, None);
                }
            }
        };

        let memory = match program.memory_metric {
            MemoryMetric::Heap => reply.as_ref().map_or(0, |reply| reply.heap),
            MemoryMetric::Resident => {
                let has_crashed = reply.is_none() && behaviour != Behaviour::OutOfTime;
                if !has_crashed && monitor.has_grown_past_limit() {
                    behaviour = Behaviour::OutOfMemory;
                }
                monitor.peak_resident
            }
        };
        // While the judge is suspended, the kernel's limit is the only one, and it has to count.
        let was_watched = began.elapsed() < monitor.wall_time + SUSPENSION;
        let is_within_limit = was_watched
            && match program.memory_metric {
                MemoryMetric::Heap => limits.memory.is_none_or(|limit| memory <= limit),
                MemoryMetric::Resident => !monitor.has_grown_past_limit(),
            };
        let was_refused_memory = match &reply {
            Some(Reply { signal: Signal::OutOfMemory, .. }) => is_within_limit,
            Some(Reply { signal: Signal::Crash, payload, .. }) => {
                tells_of_refused_memory(&String::from_utf8_lossy(payload))
            }
            Some(_) => false,
            None if behaviour == Behaviour::OutOfMemory => {
                is_within_limit && !crash_report.is_empty()
            }
            None => {
                matches!(behaviour, Behaviour::Crashes(_))
                    && tells_of_refused_memory(&recorder.tail())
            }
        };
        let time = reply.as_ref().map_or(monitor.cpu_time, |reply| reply.time);
        let printed = recorder.finish(&crash_report);
        let answer_bytes = reply.as_ref().map_or(0, |reply| reply.payload.len());
        let ended_worker = reply.is_none();
        let call = Call {
            behaviour,
            time,
            memory,
            printed,
            answer_bytes,
            ended_worker,
            was_refused_memory,
            failed_call: None,
        };
        Ok((call, reply))
    }
}
