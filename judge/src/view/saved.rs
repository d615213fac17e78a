//! What became of the cases that were to be stored.

use crate::case_files::save::Saved;
use crate::report::{input, value};
use crate::text::show_path;

pub fn lines(saved: &[Saved]) -> String {
    let describe = |saved: &Saved| match saved {
        Saved::AlreadyThere { case, duplicate } => {
            format!("Already there, as {duplicate}: {}", input(&case.instance))
        }
        Saved::Added { case, file, is_by_oracle } => {
            let (file, answer) =
                (show_path(file), case.stated.as_ref().map_or(String::new(), value));
            let by = if *is_by_oracle { ", by the oracle" } else { "" };
            let beyond = case
                .instance
                .beyond
                .iter()
                .map(|rule| format!("\n    beyond the site's constraints: {rule}"));
            format!(
                "Added {file}\n    {}\n    expected {answer}{by}{}",
                input(&case.instance),
                String::from_iter(beyond)
            )
        }
    };
    saved.iter().map(describe).collect::<Vec<_>>().join("\n")
}
