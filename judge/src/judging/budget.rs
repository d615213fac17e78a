//! The one allowance of CPU time behind hunting, diagnosing and shrinking.
//!
//! Each of those stops after a count, which no load on the machine can change. The allowance is
//! only for a solution that is slow on every input, and the report says when it ran out.

use std::time::{Duration, Instant};

use crate::model::Behaviour;
use crate::runner::{Call, WORST_SLOWDOWN};

pub const ALLOWANCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Hunt,
    Diagnosis,
    Shrinking,
}

#[derive(Default)]
pub struct Budget {
    spent: Duration,
    pub cut_short: Vec<Stage>,
}

impl Budget {
    /// A call that sleeps uses no CPU, and is charged for a share of the wait instead.
    pub fn charge(&mut self, call: &Call, waited_since: Instant) {
        let share = if call.behaviour == Behaviour::Waits { 1 } else { WORST_SLOWDOWN };
        self.spent += call.time.max(waited_since.elapsed() / share);
    }

    pub fn allows(&mut self, stage: Stage) -> bool {
        if self.spent >= ALLOWANCE && !self.cut_short.contains(&stage) {
            self.cut_short.push(stage);
        }
        self.spent < ALLOWANCE
    }
}
