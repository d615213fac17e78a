//! The cases that an editor's plug-in keeps outside the statement.

use std::path::Path;

use judge_core::case::{Case, Cases, Origin, store};
use judge_core::problem::Problem;
use judge_core::text::{self, show_path};

use super::comments::Comment;
use crate::case_files::paste;
use crate::language::Language;

const LEETGO_FILE: &str = "testcases.txt";

/// The inputs between `@lcpr case=start` and `@lcpr case=end`, which VS Code's debugging plug-in writes.
pub fn in_comment(problem: &'static Problem, label: &str, comment: &Comment) -> Vec<Cases> {
    let mut blocks = Vec::new();
    let mut rest = comment.text.as_str();
    while let Some((_, after)) = rest.split_once("@lcpr case=start") {
        let passed = &comment.text[..comment.text.len() - after.len()];
        let block;
        (block, rest) = after.split_once("@lcpr case=end").unwrap_or((after, ""));
        let line = comment.line + passed.matches('\n').count();
        blocks.push(paste::read_values(problem, label, block, line));
    }
    blocks
}

/// The cases in leetgo's file beside the solution.
pub fn beside(problem: &'static Problem, solution: &Path, source: &str) -> Cases {
    let file = solution.with_file_name(LEETGO_FILE);
    let mut cases = Cases::default();
    if file.is_file()
        && owns_its_folder(solution, source)
        && let Some(text) = cases.admit(text::read_file(&file))
    {
        let read = paste::read_examples(problem, &show_path(&file), &text, 1);
        let in_file = |case| Case { origin: Origin::Found(file.clone()), ..case };
        cases.good.extend(read.good.into_iter().map(in_file));
        cases.errors.extend(read.errors);
    }
    cases
}

/// leetgo makes a folder for each problem. In a folder of many problems, the cases may be another's.
fn owns_its_folder(solution: &Path, source: &str) -> bool {
    let is_only_solution = || {
        let files = store::entries(&solution.with_file_name(".")).into_iter().flatten();
        files.filter(|file| Language::claiming(file).is_some()).count() == 1
    };
    source.contains("leetgo")
        || solution.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("solution"))
        || is_only_solution()
}
