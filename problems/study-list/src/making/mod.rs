//! All that a `rules.rs` needs: the types of the rules, and the parts that several inputs are made of.

mod bits;
mod graphs;
mod heights;
mod intervals;
mod lists;
mod maps;
mod searches;
mod series;
mod trees;
mod typos;
mod word_search;

pub use fastrand::Rng;
pub use judge_core::model::value::ints;
pub use judge_core::model::{Input, input};
pub use judge_core::problem::Answers;
pub use serde_json::Value;

pub use crate::rules::{Large, Rules, Small};
pub use bits::*;
pub use graphs::*;
pub use heights::*;
pub use intervals::*;
pub use lists::*;
pub use maps::*;
pub use searches::*;
pub use series::*;
pub use trees::*;
pub use typos::*;
pub use word_search::*;
