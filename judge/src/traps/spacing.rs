//! One way to space code, so that a pattern need not allow for every way.

use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Splice, Syntax, descendants};

const ASSIGNMENTS: [&str; 4] = ["=", ":=", "+=", "-="];

/// The same code on the same lines, with no comments, and with a space around each operator and
/// after each comma.
pub fn regular(syntax: &Syntax) -> String {
    let mut splices: Vec<Splice> = Vec::new();
    let lacks_space = |letter: Option<char>| letter.is_some_and(|own| !own.is_whitespace());
    for node in descendants(syntax.root()) {
        let (start, end) = (node.start_byte(), node.end_byte());
        let (before, after) = (&syntax.source[..start], &syntax.source[end..]);
        if syntax.is_comment(node) {
            splices.push((start..end, "\n".repeat(syntax.text(node).matches('\n').count())));
        } else if is_operator(syntax, node) {
            if lacks_space(before.chars().next_back()) {
                splices.push((start..start, " ".into()));
            }
            // `count =+ 1` is a trap of its own.
            if lacks_space(after.chars().next())
                && !after.starts_with("+ ")
                && !after.starts_with("- ")
            {
                splices.push((end..end, " ".into()));
            }
        } else if [",", ";"].contains(&node.kind()) && lacks_space(after.chars().next()) {
            splices.push((end..end, " ".into()));
        }
    }
    syntax.spliced(splices)
}

fn is_operator(syntax: &Syntax, node: Node) -> bool {
    !node.is_named()
        && (ASSIGNMENTS.contains(&node.kind()) || syntax.has_kind_of_parent(node, Kind::Binary))
}
