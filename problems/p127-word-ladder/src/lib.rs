//! LeetCode 127, Word Ladder: the length of a shortest ladder.

/// The interview answer. LeetCode supplies this struct, so the solution file does not.
pub struct Solution;
include!("solution.rs");

/// Neighbours through buckets such as `h*t`.
pub mod wildcard {
    pub struct Solution;
    include!("wildcard.rs");
}

/// A search from both ends at once.
pub mod bidirectional {
    pub struct Solution;
    include!("bidirectional.rs");
}

/// Neighbours by comparing words, for short lists of long words.
pub mod pairwise {
    pub struct Solution;
    include!("pairwise.rs");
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
    ("solution", Solution::ladder_length, include_str!("solution.rs"), None),
    ("wildcard", wildcard::Solution::ladder_length, include_str!("wildcard.rs"), None),
    (
        "bidirectional",
        bidirectional::Solution::ladder_length,
        include_str!("bidirectional.rs"),
        None,
    ),
    ("pairwise", pairwise::Solution::ladder_length, include_str!("pairwise.rs"), Some(5_000)),
    ("fast", fast::Solution::ladder_length, include_str!("fast.rs"), None),
];

/// For the judge: the model answers in other languages.
#[doc(hidden)]
pub static ANSWERS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/answers");

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
