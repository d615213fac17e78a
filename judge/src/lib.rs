//! An offline judge for the word-ladder interview problems: the `judge` command.
//!
//! The library offers one thing: [`Suite`], through which a problem's tests replay its cases.

mod any_problem;
mod bench;
mod case_files;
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

// These make files for the repository, and only tests use them.
#[cfg(test)]
mod generated;
#[cfg(test)]
mod large;

#[doc(hidden)]
pub use judge_core::Suite;

pub use cli::main;
