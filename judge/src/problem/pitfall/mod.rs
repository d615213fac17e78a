//! Known mistakes. Each is recognised by its sign: what a solution's answers have in common.

pub mod common;
mod evidence;
mod search;
pub mod simulation;
pub mod two_faults;

pub use evidence::{Evidence, Probe};

/// A search of so few states is over at once, even if it walks every path through them.
pub const MAX_TINY_STATES: usize = 12;
/// A right search of so few states is over at once, in any language and however it is written.
pub const MAX_SMALL_SCALE: usize = 600;
/// One or two wrong answers can match a mistake by chance.
const MIN_MATCHING_FAILURES: usize = 3;

pub struct Pitfall {
    pub id: &'static str,
    pub cause: &'static str,
    /// It has to work in any language. A file in a problem's `mistakes` folder proves that it does.
    pub fix: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the generated docs show it"))]
    pub example: &'static str,
    pub detector: fn(&Evidence) -> bool,
}
