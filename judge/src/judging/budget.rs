//! The one policy for how long a solution may go on.
//!
//! A call that can change the verdict gets the full limits. Any other gets a glance: the time in
//! which ordinary code is long done with an input of that size. Each stage of the work also has an
//! allowance for all its calls together, and ends when that is spent. Allowances are in CPU time,
//! so a busy machine takes longer, but reaches the same report.

use std::time::Duration;

use crate::problem::instance::Instance;

/// A glance is one part in so many of the language's limit, for each state that a search visits
/// and for a few more: a millisecond each in Rust, which is hundreds of times what one takes.
const STATES_IN_THE_LIMIT: u32 = 2_000;
const SPARE_STATES: usize = 25;
/// Some solutions fill a large table whatever the input, so their quickest call counts too.
const TIMES_THE_QUICKEST: u32 = 10;
/// The longest glance, which is also how long a large input is timed for.
pub const LONGEST_SHORT_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The cases that are left once a failure has ended a worker.
    LaterCases,
    GeneratedInputs,
    /// These three follow the verdict, and share a clock, so that the cause comes within 5 s.
    Probes,
    Shrinking,
    Timing,
}

impl Stage {
    pub fn budget(self) -> Duration {
        Duration::from_millis(match self {
            Stage::LaterCases => 2_000,
            Stage::GeneratedInputs => 20_000,
            Stage::Probes => 2_000,
            Stage::Shrinking => 3_000,
            Stage::Timing => 3_400,
        })
    }
}

#[derive(Default)]
pub struct TimeBudget {
    /// The language's own time limit, which says how slow ordinary code is.
    pub usual_limit: Duration,
    /// What its runtime may add to any call, by compiling it, loading classes or the like.
    pub warm_up: Duration,
    pub quickest: Option<Duration>,
    pub stopped_early: Vec<Stage>,
}

impl TimeBudget {
    pub fn call_briefly(&self, instance: &Instance) -> Duration {
        let states = (instance.scale() + SPARE_STATES) as u32;
        let search = (self.usual_limit / STATES_IN_THE_LIMIT * states).min(LONGEST_SHORT_TIMEOUT);
        let set_up = self.quickest.unwrap_or_default() * TIMES_THE_QUICKEST;
        search + self.warm_up + set_up.min(LONGEST_SHORT_TIMEOUT)
    }

    pub fn allows(&mut self, stage: Stage, spent: Duration) -> bool {
        if spent >= stage.budget() && !self.stopped_early.contains(&stage) {
            self.stopped_early.push(stage);
        }
        spent < stage.budget()
    }
}
