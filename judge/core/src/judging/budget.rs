//! How much time a solution gets once its verdict cannot change.
//!
//! A call that can change the verdict gets the full time limit. Any other call gets a short
//! timeout. Each stage of the work also has a budget for all its calls together. Budgets are in CPU
//! time, so a busy machine takes longer but reaches the same report.

use std::cell::LazyCell;
use std::time::Duration;

use crate::problem::instance::{Instance, Kind};
use crate::problem::pitfall::MAX_SMALL_SCALE;

/// The short timeout allows, for each state of the input, the language's time limit divided by this.
const STATES_IN_THE_TIME_LIMIT: u32 = 4_000;
/// The short timeout also allows for this many more states than the input has.
const SPARE_STATES: usize = 12;
/// Some solutions fill a large table on every call, so the short timeout also allows this many
/// times the solution's fastest call.
const FASTEST_CALL_MULTIPLIER: u32 = 10;
/// Ordinary code visits all 10,000 codes of a lock in the language's time limit divided by this.
const WHOLE_LOCKS_IN_THE_TIME_LIMIT: u32 = 20;
/// The short timeout for a large input. Timing a solution's growth also stops at this.
pub const LONGEST_SHORT_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The cases that are left when the verdict is known.
    LaterCases,
    GeneratedInputs,
    /// Making the earlier calls again, to see whether they cause a failure.
    Repeating,
    Probing,
    /// Inputs with no known answer, which can only give a warning.
    Unchecked,
    Shrinking,
    Timing,
}

impl Stage {
    pub fn budget(self) -> Duration {
        Duration::from_millis(match self {
            Stage::LaterCases | Stage::Repeating | Stage::Probing => 2_000,
            Stage::GeneratedInputs => 20_000,
            Stage::Unchecked => 300,
            Stage::Shrinking => 600,
            Stage::Timing => 2_400,
        })
    }
}

/// Wrong answers are kept as evidence, so a stage also ends when it has received this many bytes of
/// them.
pub(super) const MAX_WRONG_BYTES_PER_STAGE: usize = 8 << 20;

/// A stage ends when the solution's total CPU time reaches `at`, or the total size of its wrong
/// answers reaches `wrong_bytes`.
#[derive(Clone, Copy)]
pub struct Deadline {
    pub(super) stage: Stage,
    pub(super) at: Duration,
    pub(super) wrong_bytes: usize,
}

#[derive(Default)]
pub struct TimeBudget {
    /// The language's default time limit, which shows how slow ordinary code is.
    pub usual_limit: Duration,
    /// What the language's runtime may add to any call, for example to load classes.
    pub warm_up: Duration,
    pub(super) fastest_call: Option<Duration>,
    pub(super) wrong_bytes: usize,
    /// The stages that reached their deadline.
    pub(super) stopped_early: Vec<Stage>,
}

impl TimeBudget {
    pub fn new(usual_limit: Duration, warm_up: Duration) -> TimeBudget {
        TimeBudget { usual_limit, warm_up, ..TimeBudget::default() }
    }

    /// Ordinary code finishes an input of this size long before this.
    pub fn short_timeout(&self, instance: &Instance) -> Duration {
        let states = (instance.scale() + SPARE_STATES) as u32;
        let search = self.usual_limit / STATES_IN_THE_TIME_LIMIT * states;
        let set_up = self.fastest_call.unwrap_or_default() * FASTEST_CALL_MULTIPLIER;
        search.min(LONGEST_SHORT_TIMEOUT) + self.warm_up + set_up.min(LONGEST_SHORT_TIMEOUT)
    }

    /// A wrong search that ends also finishes before this, even if it visits every state that it can.
    pub fn timeout_for_any_order(&self, instance: &Instance) -> Duration {
        self.short_timeout(instance) + self.usual_limit / WHOLE_LOCKS_IN_THE_TIME_LIMIT
    }
}

/// The inputs on which a solution did not end. Harder ones of the same kind are not worth a try.
#[derive(Default)]
pub struct Timeouts(Vec<Timeout>);

struct Timeout {
    kind: Kind,
    scale: usize,
    is_wide: bool,
}

impl Timeouts {
    pub fn add(&mut self, instance: &Instance) {
        let (kind, scale) = (instance.kind(), instance.scale());
        self.0.push(Timeout { kind, scale, is_wide: is_wide(instance) });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many of them are of this input's kind, and no harder than it.
    pub fn like(&self, instance: &Instance) -> usize {
        let (kind, scale) = (instance.kind(), instance.scale());
        let is_this_wide = LazyCell::new(|| is_wide(instance));
        let is_like = |timeout: &&Timeout| {
            timeout.kind == kind && timeout.scale <= scale && (!timeout.is_wide || *is_this_wide)
        };
        self.0.iter().filter(is_like).count()
    }
}

/// Whether a wrong search can visit many states. On a lock with few dead ends it can, even if a
/// right search visits only a few.
pub(super) fn is_wide(instance: &Instance) -> bool {
    instance.scale() > MAX_SMALL_SCALE
        || instance.problem.lesson.is_some_and(|lesson| {
            lesson.rules.graph(&instance.input).count_reachable(MAX_SMALL_SCALE).is_none()
        })
}
