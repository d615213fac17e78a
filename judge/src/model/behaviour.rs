//! What a call did.

use serde_json::Value;

#[derive(Clone, Default, PartialEq, Debug)]
pub enum Behaviour {
    #[default]
    NotRun,
    Answers(Value),
    AnswersTooMuch,
    /// It panicked, threw, died, or returned the wrong type, for this reason.
    Crashes(String),
    OutOfTime,
    /// It slept or blocked until the wall-clock deadline.
    Waits,
    OutOfMemory,
    /// With " at FILE:LINE", where the language can tell.
    OutOfStack(String),
}

impl Behaviour {
    pub fn answer(&self) -> Option<&Value> {
        if let Behaviour::Answers(answer) = self { Some(answer) } else { None }
    }

    /// Which limit a search that never ends meets first is a matter of chance.
    pub fn runs_away(&self) -> bool {
        !matches!(self, Behaviour::NotRun | Behaviour::Answers(_) | Behaviour::Crashes(_))
    }
}
