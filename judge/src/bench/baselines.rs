//! Solutions that exist only so that `bench` can compare others with them.

use judge_core::problem::Problem;

use crate::language::rust::RUST;

pub const TEXTBOOK: &str = include_str!("textbook.rs");

/// The name and the function of each version of the textbook solution. The first has no slow habit.
pub fn textbook_versions(problem: &Problem) -> Vec<(&'static str, String)> {
    // The search for all ladders never stops early, so it has no `no-stop` version.
    let (function, count) = match problem.id {
        "17.22" => ("one_ladder", 3),
        "127" => ("ladder_length", 3),
        "433" => ("mutations", 3),
        "126" => ("all_ladders", 2),
        "lint121" => ("all_ladders_to_any_end", 2),
        _ => ("", 0),
    };
    let textbook_versions =
        [("textbook", "PLAIN"), ("concat", "CONCATENATES"), ("no-stop", "NEVER_STOPS")];
    textbook_versions[..count]
        .iter()
        .map(|(name, version)| (*name, format!("{function}::<{version}>")))
        .collect()
}

/// The least work that any solution must do. It is given the answer as one more argument.
pub fn floor(problem: &Problem) -> String {
    let result = (RUST.type_name)(problem.signature.answer);
    let shapes =
        problem.signature.parameters.iter().map(|parameter| (RUST.type_name)(parameter.shape));
    let parameters: String =
        shapes.enumerate().map(|(at, shape)| format!("a{at}: {shape}, ")).collect();
    let sum: String =
        (0..problem.signature.parameters.len()).map(|at| format!("a{at}.sum() ^ ")).collect();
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
        problem.signature.method,
    )
}
