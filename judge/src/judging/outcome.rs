//! The verdict on one call.

use std::fmt;
use std::time::Duration;

use crate::problem::instance::Instance;
use crate::problem::pitfall::Behaviour;
use crate::runner::{Call, Ending, Limits, Printed};
use crate::text::thousands;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
    Skipped,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Skipped)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
            Verdict::Skipped => "SKIP",
        })
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Why it failed or was skipped, or a remark on an accepted answer.
    pub reason: Option<String>,
    /// What it did, if that was not simply to give the right answer.
    pub behaviour: Option<Behaviour>,
    pub time: Duration,
    pub heap: usize,
    pub printed: Printed,
}

impl Outcome {
    pub fn of(call: Call, instance: &Instance, limits: Limits) -> Outcome {
        let Call { ending, mut time, heap, printed } = call;
        let (verdict, reason, behaviour) = match ending {
            Ending::Returned(answer) => match instance.check(&answer) {
                Ok(remark) => {
                    return Outcome {
                        verdict: Verdict::Accepted,
                        reason: remark,
                        behaviour: None,
                        time,
                        heap,
                        printed,
                    };
                }
                Err(reason) => (Verdict::WrongAnswer, reason, Behaviour::Answers(answer)),
            },
            Ending::ReturnedTooMuch => (
                Verdict::WrongAnswer,
                "the answer is far larger than any right one".into(),
                Behaviour::Stuck,
            ),
            Ending::OutOfTime => {
                time = time.max(limits.time);
                let printing = match printed.bytes >> 20 {
                    0 => String::new(),
                    mib => format!(", in which it printed {} MiB", thousands(mib)),
                };
                (
                    Verdict::TimeLimit,
                    format!("no answer within {:?}{printing}", limits.time),
                    Behaviour::Stuck,
                )
            }
            Ending::OutOfMemory => {
                let mib = limits.heap.unwrap_or_default() >> 20;
                (
                    Verdict::MemoryLimit,
                    format!("it asked for more than {mib} MiB of heap"),
                    Behaviour::Stuck,
                )
            }
            Ending::OutOfStack => (
                Verdict::RuntimeError,
                "stack overflow: does the recursion ever end?".into(),
                Behaviour::Stuck,
            ),
            Ending::Panicked(message) => {
                (Verdict::RuntimeError, message.replace('\n', " "), Behaviour::Panics)
            }
            Ending::Exited(status) => (
                Verdict::RuntimeError,
                format!("the process ended with no answer ({status})"),
                Behaviour::Panics,
            ),
        };
        Outcome { verdict, reason: Some(reason), behaviour: Some(behaviour), time, heap, printed }
    }

    pub fn skipped(reason: String) -> Outcome {
        let (time, printed) = Default::default();
        Outcome {
            verdict: Verdict::Skipped,
            reason: Some(reason),
            behaviour: None,
            time,
            heap: 0,
            printed,
        }
    }

    /// The skip for an approach that was not meant for a list this long.
    pub fn too_long(instance: &Instance, longest_list: Option<usize>) -> Option<Outcome> {
        let most = longest_list.filter(|&most| instance.input.size() > most)?;
        Some(Outcome::skipped(format!(
            "this approach is meant for lists of up to {}",
            thousands(most)
        )))
    }

    pub fn is_stuck(&self) -> bool {
        self.behaviour == Some(Behaviour::Stuck)
    }
}
