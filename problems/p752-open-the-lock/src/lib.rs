//! LeetCode 752, Open the Lock: the fewest turns that avoid the dead ends.

/// The interview answer. LeetCode supplies this struct, so the solution file does not.
pub struct Solution;
include!("solution.rs");

type Method = fn(Vec<String>, String) -> i32;

/// For the judge: each approach's name, method, source, and the longest list it is meant for.
#[doc(hidden)]
pub const APPROACHES: &[(&str, Method, &str, Option<usize>)] =
    &[("solution", Solution::open_lock, include_str!("solution.rs"), None)];

/// For the judge: the model answers in other languages.
#[doc(hidden)]
pub static ANSWERS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/answers");

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
