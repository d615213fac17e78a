//! The file that the rules look at. It remembers their answers, because many ask the same things.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use judge_core::problem::Signature;
use regex_lite::{Captures, Regex};

use super::rule::Texts;
use super::types::Type;
use crate::language::Language;
use crate::regex::pattern;
use crate::syntax::grammar::Kind;
use crate::syntax::pattern::{Match, Pattern};
use crate::syntax::{Node, Syntax, descendants};

static HOLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$*(\$[A-Z_]*)"));

#[derive(Clone, Copy)]
pub enum Goal<'a> {
    /// A match is shown, so a value of unknown type has none of the types that a rule asks for.
    Report(&'a Signature<'a>),
    /// A match is only tried, so a value of unknown type may have any type.
    Edit,
}

pub struct File<'a> {
    pub language: &'a Language,
    pub syntax: &'a Syntax<'a>,
    pub goal: Goal<'a>,
    /// The function that the judge calls, if the signature is known.
    pub method: Option<Node<'a>>,
    /// The type of each variable, by its declaration.
    pub types: RefCell<HashMap<Node<'a>, Option<Type>>>,
    nodes_by_kind: HashMap<u16, Vec<Node<'a>>>,
    names: Vec<Node<'a>>,
    matches: RefCell<HashMap<&'static str, Vec<Rc<Match<'a>>>>>,
}

impl<'a> File<'a> {
    pub fn new(language: &'a Language, syntax: &'a Syntax<'a>, goal: Goal<'a>) -> File<'a> {
        let mut nodes_by_kind: HashMap<_, Vec<_>> = HashMap::new();
        for node in descendants(syntax.root()) {
            nodes_by_kind.entry(node.kind_id()).or_default().push(node);
        }
        let names = syntax.find(Kind::Identifier);
        let (types, matches) = Default::default();
        let method = match goal {
            Goal::Report(signature) => Language::find_method(syntax, signature.method),
            Goal::Edit => None,
        };
        File { language, syntax, goal, method, types, nodes_by_kind, names, matches }
    }

    pub fn matches(&self, patterns: Texts) -> Vec<Rc<Match<'a>>> {
        let mut known = self.matches.borrow_mut();
        let of_one = |&code| known.entry(code).or_insert_with(|| self.search(code)).clone();
        patterns.iter().flat_map(of_one).collect()
    }

    fn search(&self, code: &str) -> Vec<Rc<Match<'a>>> {
        // Parsing a pattern costs more than looking for its words.
        let mut words = code.split(|letter: char| !letter.is_ascii_lowercase());
        if !words.all(|word| self.syntax.source.contains(word)) {
            return Vec::new();
        }
        let Some(pattern) = Pattern::new(self.syntax.grammar, code) else { return Vec::new() };
        let candidates = self.nodes_by_kind.get(&pattern.kind).into_iter().flatten();
        candidates.filter_map(|&node| pattern.match_node(self.syntax, node)).map(Rc::new).collect()
    }

    /// The code in a hole, if the pattern has that hole.
    pub fn text(&self, found: &Match, hole: &str) -> Option<&'a str> {
        Some(match found.holes.get(hole)?[..] {
            [] => "",
            [only] => self.syntax.text(only),
            [first, .., last] => &self.syntax.source[first.start_byte()..last.end_byte()],
        })
    }

    /// Puts the code of a match in the holes of a sentence or a fix.
    pub fn fill(&self, template: &str, found: &Match) -> String {
        let code = |hole: &Captures| match &hole[1] {
            "$CODE" => self.syntax.text(found.node).to_owned(),
            name => self.text(found, name).unwrap_or(name).to_owned(),
        };
        HOLE.replace_all(template, code).into()
    }

    /// Each place in this variable's scope that has its name, in the order of the text.
    pub fn mentions(&self, variable: Node) -> Vec<Node<'a>> {
        let Some(declaration) = self.syntax.resolve(variable) else { return Vec::new() };
        let name = self.syntax.text(variable);
        let is_mention = |own: &Node| {
            declaration.scope.contains(&own.start_byte()) && self.syntax.text(*own) == name
        };
        self.names.iter().copied().filter(is_mention).collect()
    }

    /// The mentions that give the variable a value. Its declaration is one of them.
    pub fn writes(&self, variable: Node) -> Vec<Node<'a>> {
        let is_write = |&name: &Node| {
            self.syntax.is_written(name) || self.syntax.has_kind_of_parent(name, Kind::Increment)
        };
        self.mentions(variable).into_iter().filter(is_write).collect()
    }
}
