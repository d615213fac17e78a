//! What a person has practised, and what that suggests for today.

pub mod plan;
pub mod recognise;
pub mod record;
