//! The verdict on one call.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::Behaviour;
use crate::problem::Check;
use crate::problem::instance::Instance;
use crate::runner::{Call, Limits};

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
    #[serde(rename = "SKIP")]
    Skipped,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Skipped)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(serde_json::json!(self).as_str().unwrap_or_default())
    }
}

/// A call, with the judge's verdict on it.
#[derive(Clone)]
pub struct CallResult {
    pub verdict: Verdict,
    /// Why it failed or was skipped, or a remark on an accepted answer.
    pub reason: Option<String>,
    pub call: Call,
}

impl CallResult {
    pub fn on(mut call: Call, instance: &Instance, limits: Limits) -> CallResult {
        let (verdict, reason) = match &call.behaviour {
            Behaviour::NotRun => return CallResult::skipped("it was not run".into()),
            Behaviour::Answers(answer) => match instance.check(answer) {
                Check::Right { remark } => {
                    return CallResult { verdict: Verdict::Accepted, reason: remark, call };
                }
                Check::Wrong(reason) => (Verdict::WrongAnswer, reason),
                Check::CannotTell(doubt) => (Verdict::Skipped, doubt),
            },
            Behaviour::AnswerTooLarge => {
                (Verdict::WrongAnswer, "the answer is far larger than any right one".into())
            }
            Behaviour::AnswersWrongType(reason) => (Verdict::WrongAnswer, reason.clone()),
            Behaviour::OutOfTime => {
                call.time = call.time.max(limits.time);
                let printing = match call.printed.bytes >> 20 {
                    0 => String::new(),
                    mib => format!(", in which it printed {mib} MiB"),
                };
                (
                    Verdict::TimeLimit,
                    format!("no answer within {:?} of CPU time{printing}", limits.time),
                )
            }
            Behaviour::Blocked => {
                let wait = limits.longest_wait();
                (
                    Verdict::TimeLimit,
                    format!("no answer within {wait:?}, while it was asleep or blocked"),
                )
            }
            Behaviour::Deadlocked(place) => (
                Verdict::TimeLimit,
                format!("it waits for ever, for example for an item from an empty queue{place}"),
            ),
            Behaviour::OutOfMemory => {
                let mib = limits.memory.unwrap_or_default() >> 20;
                (Verdict::MemoryLimit, format!("it asked for more than {mib} MiB of memory"))
            }
            Behaviour::OutOfStack(place) => (
                Verdict::RuntimeError,
                format!("stack overflow{place}: does the recursion ever end?"),
            ),
            Behaviour::Crashes(message) => (Verdict::RuntimeError, message.replace('\n', " ")),
        };
        let (verdict, reason) = at_first_wrong_call(&call, instance, verdict, reason);
        CallResult { verdict, reason: Some(reason), call }
    }

    pub fn skipped(reason: String) -> CallResult {
        CallResult { verdict: Verdict::Skipped, reason: Some(reason), call: Call::default() }
    }
}

/// For a series that ended early. A wrong result before that call comes first, and may be the cause.
fn at_first_wrong_call(
    call: &Call,
    instance: &Instance,
    verdict: Verdict,
    reason: String,
) -> (Verdict, String) {
    let Some((failed, class)) = call.failed_call.as_ref().zip(instance.problem.signature.class())
    else {
        return (verdict, reason);
    };
    let step = class.steps(&instance.input).nth(failed.number - 1);
    match (instance.check(&failed.earlier_results.clone().into()), step) {
        (Check::Wrong(earlier), _) => (Verdict::WrongAnswer, earlier),
        (_, Some(step)) => (verdict, format!("{step} failed: {reason}")),
        (_, None) => (verdict, reason),
    }
}
