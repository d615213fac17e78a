//! The real binary, used as a person would use it.

mod against;
mod against_class;
mod any_problem;
mod cargo_test;
mod cases;
mod class;
mod commands;
mod drafts;
mod examples;
mod files;
mod harm;
mod language;
mod languages;
mod locate;
mod locate_against;
mod locate_class;
mod machines;
mod practice;
mod processes;
mod proofs;
mod series;
mod study_templates;
mod teaching;
mod trace;
mod verdicts;
mod workspace;
