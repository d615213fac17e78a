//! Rust, as the site takes it. Only the worker is needed by `cargo test`.

#[cfg(feature = "cli")]
mod build;
#[cfg(feature = "cli")]
mod crates;
#[cfg(feature = "cli")]
mod diagnostics;
#[cfg(feature = "cli")]
mod fit;
#[cfg(feature = "cli")]
mod site;
pub mod worker;

#[cfg(feature = "cli")]
pub use site::RUST;

use crate::runner::Death;

pub const LAST_WORDS: &[(&str, Death)] = &[
    ("has overflowed its stack", Death::OutOfStack),
    ("memory allocation of ", Death::OutOfMemory),
];
