//! Turning a file into a program.

#[cfg(feature = "cli")]
mod cache;
pub mod rust;
