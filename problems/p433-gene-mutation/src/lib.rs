//! LeetCode 433, Minimum Genetic Mutation: the fewest changes between two genes.

/// The interview answer. LeetCode supplies this struct, so the solution file does not.
pub struct Solution;
include!("solution.rs");

/// A search on strings, to read first.
pub mod plain {
    pub struct Solution;
    include!("plain.rs");
}

/// The tuned answer.
pub mod fast {
    pub struct Solution;
    include!("fast.rs");
}

type Method = fn(String, String, Vec<String>) -> i32;

/// For the judge: each approach's name, method, source, and the longest list it is meant for.
#[doc(hidden)]
pub const APPROACHES: &[(&str, Method, &str, Option<usize>)] = &[
    ("solution", Solution::min_mutation, include_str!("solution.rs"), None),
    ("plain", plain::Solution::min_mutation, include_str!("plain.rs"), None),
    ("fast", fast::Solution::min_mutation, include_str!("fast.rs"), None),
];

/// For the judge: the model answers in other languages.
#[doc(hidden)]
pub static ANSWERS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/answers");

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
