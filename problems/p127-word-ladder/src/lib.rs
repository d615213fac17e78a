//! LeetCode 127, Word Ladder: the length of a shortest ladder.

/// The interview answer. The site supplies this struct, so the solution file does not.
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

/// For the judge: the files in other languages. The first is the approach that the hints lead to.
#[doc(hidden)]
pub const ANSWERS: &[(&str, &str)] = &[
    ("solution.py", include_str!("../answers/solution.py")),
    ("solution.java", include_str!("../answers/solution.java")),
    ("solution.go", include_str!("../answers/solution.go")),
    ("solution.cpp", include_str!("../answers/solution.cpp")),
    ("solution.js", include_str!("../answers/solution.js")),
    ("bidirectional.py", include_str!("../answers/bidirectional.py")),
    ("bidirectional.java", include_str!("../answers/bidirectional.java")),
    ("bidirectional.go", include_str!("../answers/bidirectional.go")),
    ("bidirectional.cpp", include_str!("../answers/bidirectional.cpp")),
    ("bidirectional.js", include_str!("../answers/bidirectional.js")),
];

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
