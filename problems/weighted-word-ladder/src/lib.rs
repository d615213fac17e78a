//! Weighted Word Ladder: the cheapest ladder when letters have prices.

/// The interview answer. As in the other problems, the solution file leaves this struct out.
pub struct Solution;
include!("solution.rs");

type Method = fn(String, String, Vec<String>, Vec<i32>) -> i32;

/// For the judge: each approach's name, method, source, and the longest list it is meant for.
#[doc(hidden)]
pub const APPROACHES: &[(&str, Method, &str, Option<usize>)] =
    &[("solution", Solution::min_cost, include_str!("solution.rs"), None)];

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
