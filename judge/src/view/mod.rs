//! Output that only the commands need. The text of a judgement is in `report`.

pub mod bench;
pub mod class;
pub mod columns;
pub mod json;
pub mod locate;
mod patch;
pub mod progress;
pub mod readme;
pub mod saved;
pub mod search;
pub mod table;
pub mod trace;
