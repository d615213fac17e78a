//! Results as people and scripts read them.

#[cfg(feature = "cli")]
pub mod bench;
pub mod command;
#[cfg(feature = "cli")]
pub mod json;
pub mod lesson;
#[cfg(feature = "cli")]
pub mod progress;
pub mod readme;
pub mod report;
#[cfg(feature = "cli")]
pub mod saved;
pub mod search;
pub mod table;
pub mod test_failure;
pub mod units;
