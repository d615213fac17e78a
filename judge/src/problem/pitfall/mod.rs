//! Known mistakes. Each is recognised by its sign: what a solution's answers have in common.

pub mod common;
mod evidence;
pub mod faults;
mod search;

pub use evidence::{Evidence, Probe};

/// A search of so few states is over at once, even if it walks every path through them.
pub const TINY: usize = 12;
/// A right search of so few states is over at once, in any language and however it is written.
pub const SMALL: usize = 600;
/// One or two wrong answers can match a mistake by chance.
const WITNESSES: usize = 3;

pub struct Pitfall {
    pub id: &'static str,
    pub cause: &'static str,
    /// It has to hold in any language, and a file in a problem's `mistakes` shows that it works.
    pub cure: &'static str,
    /// A problem lists its mistakes with the sharpest signs first, and the first that shows is named.
    pub sign: fn(&Evidence) -> bool,
}
