//! The places in a traced copy that print an event.

use super::StepKind;
use super::watched::Access;

/// An event gives its probe's position in the list of probes.
pub enum Probe {
    Step(StepProbe),
    /// The value of a variable before a step.
    Before {
        name: String,
        is_local: bool,
    },
    After(AfterProbe),
    /// The value that the step with this probe returns.
    Returned(usize),
    /// One value in the condition of that step. A loop's test has no other event.
    Operand {
        step: usize,
        index: usize,
        is_of_loop: bool,
    },
}

#[derive(Clone, Copy)]
pub struct StepProbe {
    pub line: usize,
    pub last_line: usize,
    pub kind: StepKind,
    pub starts_frame: bool,
    /// Its function may also run while the file loads, when no step is seen.
    pub may_run_unseen: bool,
    /// A generator has no frame, so its steps may come in the middle of its caller's step.
    pub is_in_generator: bool,
}

/// The value of a variable after a step.
pub struct AfterProbe {
    /// The number of the step's probe.
    pub step: usize,
    pub name: String,
    pub is_local: bool,
    pub access: Access,
    /// It stands after an `if`, and says something about the condition only if no branch has run.
    pub is_after_branches: bool,
}
