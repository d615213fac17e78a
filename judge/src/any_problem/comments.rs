//! The text of a file's comments and docstrings.

use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, descendants, line, parts};

/// This label stands for a line of code, so that no value goes on past it.
const CODE: &str = "Note:";

/// Every line keeps its number.
pub fn text(syntax: &Syntax) -> String {
    let mut lines = Vec::from_iter(
        syntax.source.lines().map(|own| if own.trim().is_empty() { "" } else { CODE }),
    );
    let is_prose = |&node: &Node| syntax.is_comment(node) || is_docstring(syntax, node);
    let mut last_end = 0;
    for node in descendants(syntax.root()).into_iter().filter(is_prose) {
        // Some parsers have a comment inside a comment.
        if node.start_byte() >= last_end {
            last_end = node.end_byte();
            let own = without_delimiters(syntax.text(node)).split('\n');
            lines.iter_mut().skip(line(node) - 1).zip(own).for_each(|(slot, text)| *slot = text);
        }
    }
    lines.join("\n")
}

fn is_docstring(syntax: &Syntax, node: Node) -> bool {
    syntax.is(node, Kind::Text)
        && node.parent().is_some_and(|parent| {
            syntax.is(parent, Kind::ExpressionStatement) && parts(parent).len() == 1
        })
}

fn without_delimiters(comment: &str) -> &str {
    let comment = comment.strip_prefix('r').unwrap_or(comment).trim_end_matches('\n');
    let pairs = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/"), ("`", "`")];
    let inside =
        pairs.into_iter().find_map(|(start, end)| comment.strip_prefix(start)?.strip_suffix(end));
    inside.unwrap_or(comment)
}
