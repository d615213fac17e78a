//! What happened to the cases that were to be saved.

use judge_core::report::{input, value};
use judge_core::text::show_path;

use crate::case_files::save::Saved;

pub fn lines(saved: &[Saved]) -> String {
    let describe = |saved: &Saved| match saved {
        Saved::AlreadyThere { case, duplicate } => {
            format!("Already stored as {duplicate}: {}", input(&case.instance))
        }
        Saved::Added { case, file, is_by_oracle } => {
            let (file, answer) =
                (show_path(file), case.stated.as_ref().map_or(String::new(), value));
            let by = if *is_by_oracle { ", computed by the judge" } else { "" };
            let beyond = case
                .instance
                .beyond
                .iter()
                .map(|rule| format!("\n    beyond LeetCode's constraints: {rule}"));
            format!(
                "Added {file}\n    {}\n    expected {answer}{by}{}",
                input(&case.instance),
                String::from_iter(beyond)
            )
        }
    };
    saved.iter().map(describe).collect::<Vec<_>>().join("\n")
}
