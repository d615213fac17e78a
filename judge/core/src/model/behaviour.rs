//! What a call did.

use serde_json::Value;

/// What an empty attempt throws in every language. It is the message of `todo!()`.
const NOT_IMPLEMENTED: &str = "not yet implemented";

#[derive(Clone, Default, PartialEq, Debug)]
pub enum Behaviour {
    #[default]
    NotRun,
    Answers(Value),
    AnswerTooLarge,
    /// It returned a value such as `undefined`, which LeetCode counts as a wrong answer.
    AnswersWrongType(String),
    /// It panicked, threw, died, or returned the wrong type, for this reason.
    Crashes(String),
    OutOfTime,
    /// It slept or blocked until the wall-clock deadline.
    Blocked,
    /// It waits for something that no other thread is there to give. With " at FILE:LINE".
    Deadlocked(String),
    OutOfMemory,
    /// With " at FILE:LINE", where the language can tell.
    OutOfStack(String),
}

impl Behaviour {
    pub fn answer(&self) -> Option<&Value> {
        if let Behaviour::Answers(answer) = self { Some(answer) } else { None }
    }

    pub fn is_not_implemented(&self) -> bool {
        matches!(self, Behaviour::Crashes(message) if message.contains(NOT_IMPLEMENTED))
    }

    /// A search that never ends may reach any of these limits first.
    pub fn exceeds_limit(&self) -> bool {
        use Behaviour::*;
        self.is_waiting()
            || matches!(self, AnswerTooLarge | OutOfTime | OutOfMemory | OutOfStack(_))
    }

    /// It gave no answer, and did no work either.
    pub fn is_waiting(&self) -> bool {
        matches!(self, Behaviour::Blocked | Behaviour::Deadlocked(_))
    }
}
