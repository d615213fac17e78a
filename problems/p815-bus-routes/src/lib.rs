//! LeetCode 815, Bus Routes: the fewest buses between two stops.

/// The interview answer. LeetCode supplies this struct, so the solution file does not.
pub struct Solution;
include!("solution.rs");

type Method = fn(Vec<Vec<i32>>, i32, i32) -> i32;

/// For the judge: each approach's name, method, source, and the longest list it is meant for.
#[doc(hidden)]
pub const APPROACHES: &[(&str, Method, &str, Option<usize>)] =
    &[("solution", Solution::num_buses_to_destination, include_str!("solution.rs"), None)];

/// For the judge: the model answers in other languages.
#[doc(hidden)]
pub static ANSWERS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/answers");

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
