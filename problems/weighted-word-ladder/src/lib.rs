//! Weighted Word Ladder: the cheapest ladder when letters have prices.

/// The interview answer. As in the other problems, the solution file leaves this struct out.
pub struct Solution;
include!("solution.rs");

type Method = fn(String, String, Vec<String>, Vec<i32>) -> i32;

/// For the judge: each approach's name, method, source, and the longest list it is meant for.
#[doc(hidden)]
pub const APPROACHES: &[(&str, Method, &str, Option<usize>)] =
    &[("solution", Solution::min_cost, include_str!("solution.rs"), None)];

/// For the judge: the model answers in other languages.
#[doc(hidden)]
pub static ANSWERS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/answers");

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
