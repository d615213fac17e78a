//! Text on its way in and on its way out.

mod display;
mod file;
mod names;

pub use display::*;
pub use file::*;
pub use names::*;
