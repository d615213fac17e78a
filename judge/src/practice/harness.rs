//! What makes a Rust attempt in the checkout a test as well.

use judge_core::problem::Problem;

pub fn harness(problem: &Problem, package: &str) -> String {
    let (id, method) = (problem.id, problem.signature.method);
    let blanks = vec!["_"; problem.signature.parameters.len()].join(", ");
    format!(
        r#"
// The rest is for `cargo test`. LeetCode and `judge run` ignore it.

#[cfg(test)]
struct Solution;

#[cfg(test)]
#[rstest::rstest]
pub fn case(
    #[base_dir = "../../cases/{package}"]
    #[files("**/*")]
    #[include_dot_files]
    file: std::path::PathBuf,
) {{
    let method: fn({blanks}) -> _ = Solution::{method};
    judge::Suite::attempt("{id}", method).test_case(&file);
}}

#[test]
pub fn generated_inputs() {{
    let method: fn({blanks}) -> _ = Solution::{method};
    judge::Suite::attempt("{id}", method).test_generated_inputs();
}}
"#
    )
}
