//! Every small edit to a file. The grammars name their parts much alike, so one search serves all.

mod expressions;
mod literals;
mod names;
mod statements;

use std::ops::{Range, RangeInclusive};

use crate::language::syntax::{Node, Splice, Syntax, descendants};
use crate::language::{Language, pattern};
use names::Names;

const LOOKUPS: [&str; 3] = ["subscript", "index_expression", "array_access"];
const TEXTS: [&str; 3] = ["string", "char", "rune"];
const NEARBY_LINES: usize = 12;

/// How unlikely it is that an edit undoes a person's slip. One that mends by luck tends to be rash.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A slip that the language is known for, or a word written for its near twin.
    Likely,
    /// Another name, value or place.
    Possible,
    /// Something is added or taken away.
    Unlikely,
}

pub struct Edit {
    pub splices: Vec<Splice>,
    pub line: usize,
    pub cost: Rank,
}

struct Editor<'a> {
    syntax: &'a Syntax<'a>,
    language: &'a Language,
    nodes: Vec<Node<'a>>,
    names: Names<'a>,
    edits: Vec<Edit>,
}

pub fn all(syntax: &Syntax, language: &Language, removed: &[Range<usize>]) -> Vec<Edit> {
    let mut nodes = descendants(syntax.root());
    let is_left_alone = |node: &&Node| {
        let is_a_test = node.kind().contains("function") || node.kind().contains("method");
        ["comment", "import", "use_declaration", "preproc_include", "attribute_item"]
            .iter()
            .any(|kind| node.kind().contains(kind))
            || is_a_test && syntax.line_of(**node).contains(" main(")
    };
    let mut spared = Vec::from_iter(nodes.iter().filter(is_left_alone).map(Node::byte_range));
    spared.extend_from_slice(removed);
    nodes.retain(|node| !spared.iter().any(|range| range.contains(&node.start_byte())));
    let names = Names::of(syntax, &nodes);
    let mut editor = Editor { syntax, language, nodes, names, edits: Vec::new() };
    editor.rewrite();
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
    editor.copy_neighbours();
    let choices = choices_of_end(syntax, &editor.nodes);
    editor.edits.retain(|edit| !choices.iter().any(|lines| lines.contains(&edit.line)));
    editor.edits
}

/// The lines where a two-ended search picks its smaller frontier. Spoiling that leaves a search
/// from one end, which hides any fault that needs both, and so would be blamed for them all.
fn choices_of_end(syntax: &Syntax, nodes: &[Node]) -> Vec<RangeInclusive<usize>> {
    let size = r"(?:len\((\w+)\)|(\w+)\.(?:size|len|length)(?:\(\))?)";
    let compared = pattern(&format!(r"^\(?{size} ?[<>]=? ?{size}\)?$"));
    let lines = |&node: &Node| {
        let body = syntax.text(node.child_by_field_name("consequence")?);
        let (_, ends) = compared.captures(syntax.field(node, "condition"))?.extract::<2>();
        let line = node.start_position().row + 1;
        match node.child_by_field_name("alternative") {
            Some(_) => Some(line..=line),
            None => ends
                .iter()
                .all(|end| body.contains(end))
                .then(|| line..=node.end_position().row + 1),
        }
    };
    nodes.iter().filter_map(lines).collect()
}

impl Editor<'_> {
    fn replace(&mut self, node: Node, text: impl Into<String>, cost: Rank) {
        self.add(node, vec![(node.byte_range(), text.into())], cost);
    }

    fn exchange(&mut self, one: Node, other: Node) {
        let put = |place: Node, node| (place.byte_range(), self.syntax.text(node).into());
        self.add(one, vec![put(one, other), put(other, one)], Rank::Possible);
    }

    /// The edit is blamed on the line where `node` begins.
    fn add(&mut self, node: Node, splices: Vec<Splice>, cost: Rank) {
        self.edits.push(Edit { splices, line: node.start_position().row + 1, cost });
    }
}

fn has_kind(node: Node, words: &[&str]) -> bool {
    words.iter().any(|word| node.kind().contains(word))
}

fn is_near(one: Node, other: Node) -> bool {
    one.start_position().row.abs_diff(other.start_position().row) <= NEARBY_LINES
}

fn is_within(node: Node, words: &[&str]) -> bool {
    node.parent().is_some_and(|parent| has_kind(parent, words))
}
