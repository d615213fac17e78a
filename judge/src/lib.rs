//! An offline judge for the word-ladder interview problems: the `judge` command.
//!
//! The library offers one thing: [`Suite`], through which a problem's tests replay its cases.

mod any_problem;
mod bench;
mod case_files;
mod catalog;
mod cli;
mod evaluation;
mod language;
mod locate;
mod practice;
mod regex;
mod shipped;
mod syntax;
mod toolchain;
mod trace;
mod traps;
mod view;

#[cfg(test)]
#[path = "../tests/generated/current.rs"]
mod current;

#[doc(hidden)]
pub use judge_core::Suite;

pub use cli::main;
