//! Turning a file into a program. Nothing outside this folder asks which language it was.

#[cfg(feature = "cli")]
mod cache;
#[cfg(feature = "cli")]
mod cpp;
#[cfg(feature = "cli")]
mod go;
#[cfg(feature = "cli")]
mod java;
#[cfg(feature = "cli")]
mod job;
#[cfg(feature = "cli")]
mod list;
#[cfg(feature = "cli")]
mod python;
pub mod rust;
#[cfg(feature = "cli")]
mod tools;

#[cfg(feature = "cli")]
pub use {job::*, list::*};
