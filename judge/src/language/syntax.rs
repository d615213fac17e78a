//! A source file as a tree. Only this file knows the parser.

use std::ops::Range;

pub use tree_sitter::Node;
use tree_sitter::{Parser, Tree};

use super::Language;

pub struct Syntax<'a> {
    pub source: &'a str,
    tree: Tree,
}

/// Bytes of the source, and what is to stand in their place.
pub type Splice = (Range<usize>, String);

impl<'a> Syntax<'a> {
    /// Any text has a tree: what does not parse becomes a node of its own.
    pub fn of(language: &Language, source: &'a str) -> Syntax<'a> {
        let mut parser = Parser::new();
        parser.set_language(&language.grammar.into()).expect("the grammar suits the parser");
        Syntax { source, tree: parser.parse(source, None).expect("the parser has a grammar") }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    /// The text of one part of a node, which is empty if it has no such part.
    pub fn field(&self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name).map_or("", |part| self.text(part))
    }

    /// The nodes of these kinds, in the order of the text.
    pub fn all(&self, kinds: &[&str]) -> Vec<Node<'_>> {
        descendants(self.root()).into_iter().filter(|node| kinds.contains(&node.kind())).collect()
    }

    /// Spaces in place of a node, so that all else keeps its line and column.
    pub fn blank(&self, node: Node) -> Splice {
        let blank = |letter| if letter == '\n' { '\n' } else { ' ' };
        (node.byte_range(), self.text(node).chars().map(blank).collect())
    }

    /// A splice inside an earlier one is left out.
    pub fn spliced(&self, splices: impl IntoIterator<Item = Splice>) -> String {
        let mut splices = Vec::from_iter(splices);
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in splices {
            if range.start >= done {
                text.extend([&self.source[done..range.start], &new]);
                done = range.end;
            }
        }
        text + &self.source[done..]
    }
}

pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}

/// The node and all below it, in the order of the text.
pub fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut pending) = (Vec::new(), vec![node]);
    while let Some(node) = pending.pop() {
        all.push(node);
        pending.extend(children(node).into_iter().rev());
    }
    all
}

pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}
