//! Rust.

#[cfg(feature = "cli")]
pub mod build;
#[cfg(feature = "cli")]
mod diagnostics;
#[cfg(feature = "cli")]
mod fit;
pub mod worker;
