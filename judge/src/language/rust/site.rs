//! How Rust is written on the site.

use std::time::Duration;

use super::build::build;
use crate::language::Language;
use crate::language::tools::Toolchain;
use crate::model::Shape;
use crate::problem::{Parameter, Problem};
use crate::runner::Limits;
use crate::text::snake_case;

pub static RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    time_limit: Limits::DEFAULT.time,
    warm_up: Duration::ZERO,
    comment: "//",
    type_name,
    signature,
    template: |problem| {
        format!("impl Solution {{\n    {} {{\n        todo!()\n    }}\n}}\n", signature(problem))
    },
    harness: Some(harness),
    toolchain: Toolchain {
        program: "rustc",
        variable: "RUSTC",
        inside: None,
        identify: &["-vV"],
        oldest: (1, 88),
        on_site: (1, 88),
        signs_of_age: &[],
        advice: "Rust 1.88 or later from https://rustup.rs",
    },
    build,
};

pub fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "i32".into(),
        Shape::Text => "String".into(),
        Shape::List(item) => format!("Vec<{}>", type_name(*item)),
    }
}

fn signature(problem: &Problem) -> String {
    let declare = |parameter: &Parameter| {
        format!("{}: {}", snake_case(parameter.names[0]), type_name(parameter.shape))
    };
    let result = type_name(problem.answer_kind.shape());
    format!("pub fn {}({}) -> {result}", problem.method, problem.declare(declare))
}

fn harness(problem: &Problem) -> String {
    let Problem { id, package, method, .. } = problem;
    let blanks = vec!["_"; problem.parameters.len()].join(", ");
    format!(
        r#"
// The rest is for `cargo test`. The site and `judge run` pass over it.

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
