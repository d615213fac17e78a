//! Every small edit to a file. Each language's `Grammar` says what its nodes are, so the same rules
//! work for all of them.

mod expressions;
mod literals;
mod names;
mod statements;
#[cfg(test)]
mod tests;
mod variables;
mod words;

use std::ops::RangeInclusive;

use crate::language::Language;
use crate::regex::pattern;
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Splice, Syntax, descendants, line};
use variables::Variables;

/// Text is copied only from within this many lines.
const NEARBY_LINES: usize = 12;

/// A longer list is pasted data, such as a word list. An alphabet in both cases is shorter.
const MAX_EDITED_ITEMS: usize = 64;
/// The number of edits can be quadratic in the size of a file, so each rank keeps only this many.
const MAX_EDITS_PER_RANK: usize = 20_000;

/// How likely it is that an edit undoes a real bug. An unlikely edit may fix a file only by luck.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A common bug in this language, or one word in place of a similar one.
    Likely,
    /// Another name, value or position.
    Possible,
    /// Something is added or removed.
    Unlikely,
}

pub struct Edit {
    pub splices: Vec<Splice>,
    pub line: usize,
    pub rank: Rank,
}

struct Editor<'a> {
    syntax: &'a Syntax<'a>,
    language: &'a Language,
    /// The nodes that may be edited, in the order of the text.
    nodes: Vec<Node<'a>>,
    variables: Variables<'a>,
    edits: Vec<Edit>,
    counts_by_rank: [usize; 3],
}

pub fn all(syntax: &Syntax, language: &Language) -> Vec<Edit> {
    let mut nodes = descendants(syntax.root());
    let is_never_edited = |&&node: &&Node| {
        node.is_extra()
            || syntax.is(node, Kind::Import)
            || syntax.is(node, Kind::Attribute)
            || is_pasted_data(syntax, node)
    };
    let mut skipped = Vec::from_iter(nodes.iter().filter(is_never_edited).map(Node::byte_range));
    // The judge never calls `main`.
    skipped.extend(syntax.function_named("main").map(|main| main.byte_range()));
    nodes.retain(|node| !skipped.iter().any(|range| range.contains(&node.start_byte())));

    let variables = Variables::of(syntax, &nodes);
    let mut editor =
        Editor { syntax, language, nodes, variables, edits: Vec::new(), counts_by_rank: [0; 3] };
    editor.fix_common_bugs();
    editor.remove_stray_words();
    editor.swap_words();
    editor.change_literals();
    editor.complete_directions();
    editor.move_statements();
    editor.swap_exits();
    editor.change_names();
    editor.change_pairs();
    editor.change_fields();
    editor.swap_names();
    editor.swap_wholes_and_parts();
    editor.wrap_values();
    editor.change_expressions();
    editor.copy_from_nearby();

    let protected = choices_of_frontier(syntax);
    editor.edits.retain(|edit| !protected.iter().any(|lines| lines.contains(&edit.line)));
    editor.edits
}

fn is_pasted_data(syntax: &Syntax, node: Node) -> bool {
    node.named_child_count() > MAX_EDITED_ITEMS
        && !syntax.is(node, Kind::Block)
        && !syntax.is(node, Kind::Declarations)
}

/// The lines where a bidirectional search chooses its smaller frontier. An edit there can turn it
/// into a search from one end. That hides any bug in how the two ends meet, and blames the wrong line.
fn choices_of_frontier(syntax: &Syntax) -> Vec<RangeInclusive<usize>> {
    let size = r"(?:len\((\w+)\)|(\w+)\.(?:size|len|length)(?:\(\))?)";
    let compares_sizes = pattern(&format!(r"^\(?{size} ?[<>]=? ?{size}\)?$"));
    let lines = |node: Node| {
        let (_, frontiers) =
            compares_sizes.captures(syntax.field(node, "condition"))?.extract::<2>();
        if node.child_by_field_name("alternative").is_some() {
            return Some(line(node)..=line(node));
        }
        let swaps_them =
            frontiers.iter().all(|name| syntax.field(node, "consequence").contains(name));
        swaps_them.then(|| line(node)..=node.end_position().row + 1)
    };
    syntax.find(Kind::If).into_iter().filter_map(lines).collect()
}

impl<'a> Editor<'a> {
    fn replace(&mut self, node: Node, text: impl Into<String>, rank: Rank) {
        self.add(node, vec![self.replacement(node, &text.into())], rank);
    }

    fn exchange(&mut self, one: Node, other: Node) {
        let splices = vec![
            self.replacement(one, self.syntax.text(other)),
            self.replacement(other, self.syntax.text(one)),
        ];
        self.add(one, splices, Rank::Possible);
    }

    /// In `{ word }` the name is also the key, and only the value is replaced.
    fn replacement(&self, node: Node, text: &str) -> Splice {
        let is_shorthand = self.syntax.is(node, Kind::Shorthand)
            || self.syntax.has_kind_of_parent(node, Kind::Shorthand);
        let key =
            if is_shorthand { format!("{}: ", self.syntax.text(node)) } else { String::new() };
        (node.byte_range(), key + text)
    }

    /// The edit is reported on the line where `node` begins.
    fn add(&mut self, node: Node, splices: Vec<Splice>, rank: Rank) {
        self.push(Edit { splices, line: line(node), rank });
    }

    fn push(&mut self, edit: Edit) {
        let count = &mut self.counts_by_rank[edit.rank as usize];
        if *count < MAX_EDITS_PER_RANK {
            *count += 1;
            self.edits.push(edit);
        }
    }

    fn nodes_of(&self, kind: Kind) -> Vec<Node<'a>> {
        self.nodes.iter().copied().filter(|&node| self.syntax.is(node, kind)).collect()
    }
}

fn is_near(one: Node, other: Node) -> bool {
    line(one).abs_diff(line(other)) <= NEARBY_LINES
}
