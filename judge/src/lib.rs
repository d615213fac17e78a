//! An offline judge for the word-ladder interview problems.
//!
//! The library offers one thing: [`Suite`], through which a problem's tests replay its cases.

#![cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the commands use the rest"))]

mod approach;
mod case;
#[cfg(feature = "cli")]
mod cli;
mod judging;
mod model;
mod pitfall;
mod problem;
mod puzzle;
mod report;
mod rules;
mod runner;
mod suite;
mod text;
mod worker;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use suite::Suite;
