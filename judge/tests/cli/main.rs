//! The real binary, used as a person would use it.

mod cargo_test;
mod cases;
mod commands;
mod desk;
mod files;
mod languages;
mod practice;
mod processes;
mod proofs;
mod teaching;
mod verdicts;
