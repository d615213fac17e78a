//! The text of a file's comments and docstrings.

use super::wrapping;
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, descendants, line, parts};

/// A block comment, a docstring, or a series of one-line comments with no code between them.
pub struct Comment {
    /// The line of the file on which the text begins.
    pub line: usize,
    /// It has no comment marks, and a plug-in's wrapping is undone. Every line keeps its number.
    pub text: String,
}

pub fn of(syntax: &Syntax) -> Vec<Comment> {
    let mut comments: Vec<Comment> = Vec::new();
    let (mut last_end, mut is_series_open) = (0, false);
    let is_prose = |&node: &Node| syntax.is_comment(node) || is_docstring(syntax, node);
    for node in descendants(syntax.root()).into_iter().filter(is_prose) {
        // Some parsers have a comment inside a comment.
        if node.start_byte() < last_end {
            continue;
        }
        let written = syntax.text(node).trim_end_matches('\n');
        let gap = &syntax.source[last_end..node.start_byte()];
        let is_in_series = !written.contains('\n') && !is_start_of_code(written);
        match comments.last_mut() {
            Some(last) if is_series_open && is_in_series && gap.trim().is_empty() => {
                last.text.extend(gap.matches('\n').chain([without_delimiters(written)]));
            }
            _ => comments
                .push(Comment { line: line(node), text: without_delimiters(written).into() }),
        }
        let follows_code = !gap.rsplit('\n').next().unwrap_or_default().trim().is_empty();
        is_series_open = is_in_series && !follows_code;
        last_end = node.start_byte() + written.len();
    }
    let is_from_jetbrains = syntax.source.contains(JETBRAINS_MARKER);
    for comment in &mut comments {
        comment.text = wrapping::undone(&comment.text, is_from_jetbrains);
    }
    comments
}

const JETBRAINS_MARKER: &str = "leetcode submit region";

/// A plug-in's marker ends the statement, even if a comment of the template follows it.
fn is_start_of_code(comment: &str) -> bool {
    comment.contains("@lc code=") || comment.contains(JETBRAINS_MARKER)
}

fn is_docstring(syntax: &Syntax, node: Node) -> bool {
    syntax.is(node, Kind::Text)
        && node.parent().is_some_and(|parent| {
            syntax.is(parent, Kind::ExpressionStatement) && parts(parent).len() == 1
        })
}

fn without_delimiters(comment: &str) -> &str {
    let comment = comment.strip_prefix('r').unwrap_or(comment);
    let pairs = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/"), ("`", "`")];
    let inside =
        pairs.into_iter().find_map(|(start, end)| comment.strip_prefix(start)?.strip_suffix(end));
    inside.unwrap_or(comment)
}
