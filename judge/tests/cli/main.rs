//! The real binary, used as a person would use it.

mod cases;
mod commands;
mod desk;
mod files;
mod processes;
mod teaching;
mod verdicts;
