//! The least that any solution could do.

use crate::language::rust::RUST;
use crate::problem::Problem;

/// A function that is handed the answer after the usual arguments.
pub fn source(problem: &Problem) -> String {
    let result = (RUST.type_name)(problem.answer_kind.shape());
    let shapes = problem.parameters.iter().map(|parameter| (RUST.type_name)(parameter.shape));
    let parameters: String =
        shapes.enumerate().map(|(at, shape)| format!("a{at}: {shape}, ")).collect();
    let sum: String = (0..problem.parameters.len()).map(|at| format!("a{at}.sum() ^ ")).collect();
    format!(
        "trait Sum {{ fn sum(self) -> i32; }}
        impl Sum for i32 {{ fn sum(self) -> i32 {{ self }} }}
        impl Sum for String {{
            fn sum(self) -> i32 {{ self.bytes().fold(0, |sum, byte| sum ^ i32::from(byte)) }}
        }}
        impl<T: Sum> Sum for Vec<T> {{
            fn sum(self) -> i32 {{ self.into_iter().fold(0, |sum, item| sum ^ item.sum()) }}
        }}
        impl Solution {{
            fn {}({parameters}answer: {result}) -> {result} {{
                std::hint::black_box({sum}0);
                (*std::mem::ManuallyDrop::new(answer)).clone()
            }}
        }}",
        problem.method,
    )
}
