//! Results as people and scripts read them.

#[cfg(feature = "cli")]
pub mod bench;
#[cfg(feature = "cli")]
pub mod json;
pub mod report;
pub mod search;
pub mod table;
