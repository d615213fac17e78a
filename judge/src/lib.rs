//! An offline judge for the word-ladder interview problems.
//!
//! The library offers one thing: [`Suite`], through which a problem's tests replay its cases.

mod approach;
mod case;
mod judging;
mod model;
mod problem;
mod report;
mod runner;
mod suite;
mod text;
mod worker;

pub use suite::Suite;

// The commands. A problem's tests build none of this.
#[cfg(feature = "cli")]
mod bench;
#[cfg(feature = "cli")]
mod case_files;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod evaluation;
#[cfg(feature = "cli")]
mod language;

#[cfg(feature = "cli")]
mod locate;
#[cfg(feature = "cli")]
mod practice;
#[cfg(feature = "cli")]
mod shipped;
#[cfg(feature = "cli")]
mod trace;
#[cfg(feature = "cli")]
mod view;

// These make files for the repository, and only tests use them.
#[cfg(test)]
mod generated;
#[cfg(test)]
mod large;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
