//! LeetCode 433, Minimum Genetic Mutation: the fewest changes between two genes.

/// The interview answer. The site supplies this struct, so the solution file does not.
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

/// For the judge: the files in other languages. The first is the approach that the hints lead to.
#[doc(hidden)]
pub const ANSWERS: &[(&str, &str)] = &[
    ("plain.py", include_str!("../answers/plain.py")),
    ("plain.java", include_str!("../answers/plain.java")),
    ("plain.go", include_str!("../answers/plain.go")),
    ("plain.cpp", include_str!("../answers/plain.cpp")),
    ("plain.js", include_str!("../answers/plain.js")),
];

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
