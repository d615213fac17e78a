//! How LeetCode writes the signature in Rust.

use heck::ToSnakeCase;
use judge_core::model::Shape;
use judge_core::problem::{Parameter, Problem};

use crate::language::declare;

pub fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "i32".into(),
        Shape::Text => "String".into(),
        Shape::List(item) => format!("Vec<{}>", type_name(*item)),
    }
}

pub fn signature(problem: &Problem) -> String {
    let one = |parameter: &Parameter| {
        format!("{}: {}", parameter.names[0].to_snake_case(), type_name(parameter.shape))
    };
    let result = type_name(problem.answer_kind.shape());
    format!("pub fn {}({}) -> {result}", problem.method, declare(problem.parameters, one))
}

pub fn harness(problem: &Problem) -> String {
    let Problem { id, package, method, .. } = problem;
    let blanks = vec!["_"; problem.parameters.len()].join(", ");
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
