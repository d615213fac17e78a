//! The person's own compilers and interpreters: finding them, running them, and keeping what they
//! build. Nothing here knows a language.

pub mod cache;
pub mod feature;
pub mod process;
pub mod tools;
pub mod versions;
