//! Known mistakes. Each is recognised by its sign: what a solution's answers have in common.

pub mod common;
mod evidence;
pub mod search;

pub use evidence::{Evidence, Probe};

pub struct Pitfall {
    pub id: &'static str,
    pub cause: &'static str,
    /// It has to hold in any language, and `judge/tests/proofs` shows that it works.
    pub cure: &'static str,
    /// A problem lists its mistakes with the sharpest signs first, and the first that shows is named.
    pub sign: fn(&Evidence) -> bool,
}
