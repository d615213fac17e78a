//! LeetCode 1091, Shortest Path in Binary Matrix: corner to corner in eight directions.

/// The interview answer. The site supplies this struct, so the solution file does not.
pub struct Solution;
include!("solution.rs");

type Method = fn(Vec<Vec<i32>>) -> i32;

/// For the judge: each approach's name, method, source, and the longest list it is meant for.
#[doc(hidden)]
pub const APPROACHES: &[(&str, Method, &str, Option<usize>)] =
    &[("solution", Solution::shortest_path_binary_matrix, include_str!("solution.rs"), None)];

/// For the judge: the files in other languages. The first is the approach that the hints lead to.
#[doc(hidden)]
pub const ANSWERS: &[(&str, &str)] = &[
    ("solution.py", include_str!("../answers/solution.py")),
    ("solution.java", include_str!("../answers/solution.java")),
    ("solution.go", include_str!("../answers/solution.go")),
    ("solution.cpp", include_str!("../answers/solution.cpp")),
    ("solution.js", include_str!("../answers/solution.js")),
];

#[doc(hidden)]
pub const README: &str = include_str!("../README.md");
