//! LeetCode 1091, Shortest Path in Binary Matrix: corner to corner in eight directions.

/// The interview answer. LeetCode supplies this struct, so the solution file does not.
pub struct Solution;
include!("solution.rs");

type Method = fn(Vec<Vec<i32>>) -> i32;

/// For the judge: each approach's name, method, source, and the longest list it is meant for.
#[doc(hidden)]
pub const APPROACHES: &[(&str, Method, &str, Option<usize>)] =
    &[("solution", Solution::shortest_path_binary_matrix, include_str!("solution.rs"), None)];

/// For the judge: the model answers in other languages.
#[doc(hidden)]
pub static ANSWERS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/answers");

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
