//! An offline judge for the word-ladder interview problems.
//!
//! The library offers one thing: [`Suite`], through which a problem's tests replay its cases.

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "the commands use the rest")
)]

mod approach;
#[cfg(feature = "cli")]
mod bench;
mod case;
#[cfg(feature = "cli")]
mod cli;
mod judging;
mod language;
mod model;
#[cfg(feature = "cli")]
mod practice;
mod problem;
mod runner;
#[cfg(feature = "cli")]
mod shipped;
mod suite;
mod text;
mod view;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use suite::Suite;
