//! What only the commands show. A judgement's own words are in `report`.

pub mod bench;
pub mod class;
pub mod json;
pub mod locate;
mod patch;
pub mod progress;
pub mod readme;
pub mod saved;
pub mod search;
pub mod table;
pub mod trace;
