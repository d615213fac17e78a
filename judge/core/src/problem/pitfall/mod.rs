//! Known mistakes. Each has a detector, which looks at what a solution's answers have in common.

pub mod common;
mod evidence;
mod search;
pub mod simulation;
mod symptom;
pub mod two_faults;

pub use evidence::{Evidence, Probe};
pub use symptom::Symptom;

/// A search of at most this many states ends at once, even if it tries every path.
pub const MAX_TINY_STATES: usize = 12;
/// A right search on an input of at most this scale ends at once, in any language and style.
pub const MAX_SMALL_SCALE: usize = 600;
/// A detector needs this many matching failures, because one or two can match by chance.
const MIN_MATCHING_FAILURES: usize = 3;

pub struct Pitfall {
    pub id: &'static str,
    pub cause: &'static str,
    /// It has to work in any language. A file in a problem's `mistakes` folder proves that it does.
    pub fix: &'static str,
    pub example: &'static str,
    pub detector: fn(&Evidence) -> bool,
}
