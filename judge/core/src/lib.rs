//! What a problem's tests need of the judge: the problems, their cases, and running a solution.
//!
//! It links no solution, so one that is broken cannot stop another problem's tests. It offers one
//! thing: [`Suite`], through which a problem's tests replay its cases.

mod suite;

pub use suite::Suite;

// These are public only for the `judge` command, which is released together with this crate.
#[doc(hidden)]
pub mod approach;
#[doc(hidden)]
pub mod case;
#[doc(hidden)]
pub mod constraints;
#[doc(hidden)]
pub mod judging;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod problem;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod runner;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod worker;
#[doc(hidden)]
pub mod worker_sources;
