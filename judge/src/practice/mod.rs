//! What a person has practised, and what that suggests for today.

pub mod harness;
pub mod identify;
pub mod last_language;
pub mod plan;
pub mod recognise;
pub mod record;
pub mod skips;
