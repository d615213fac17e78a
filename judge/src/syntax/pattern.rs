//! Finding code by its tree, with [ast-grep](https://ast-grep.github.io)'s patterns.
//!
//! A pattern is code with holes. `$NAME` stands for any one node, and `$$$NAME` for any number of
//! them. `$NAME;` stands for a statement. Two holes with one name must hold the same code, unless
//! the name is `$_`.

use std::collections::HashMap;

use ast_grep_core::matcher::{MatcherExt, PatternBuilder};
use ast_grep_core::meta_var::MetaVariable;
use ast_grep_core::tree_sitter::{LanguageExt, StrDoc};
use ast_grep_core::{AstGrep, Language, MatchStrictness, PatternError};

use super::grammar::Grammar;
use super::{Node, Syntax, parts};

/// Most languages allow no `$` in a name, so their parsers get this letter in its place.
const HOLE_MARK: &str = "µ";
/// The code before and after a pattern that makes it a whole file. The first that parses is used.
const CONTEXTS: [(&str, &str); 5] = [
    ("x = ", ";"),
    ("", "\n"),
    ("", ";"),
    // The head of a loop in Go, and a parameter in C++.
    ("for ", " {}\n"),
    ("void f(", ") {}"),
];

pub struct Pattern {
    tree: ast_grep_core::Pattern,
    /// Only a node with this `kind_id` can match.
    pub kind: u16,
}

pub struct Match<'t> {
    pub node: Node<'t>,
    /// The nodes in each hole, by its name with one `$`.
    pub holes: HashMap<String, Vec<Node<'t>>>,
}

impl Pattern {
    /// `None` if this is not code of the language.
    pub fn new(grammar: &'static Grammar, pattern: &str) -> Option<Pattern> {
        // `${` is no hole, but a part of JavaScript's template strings.
        let code = pattern.replace('$', HOLE_MARK).replace(&format!("{HOLE_MARK}{{"), "${");
        CONTEXTS.into_iter().find_map(|(before, after)| {
            let file = AstGrep::new([before, &code, after].concat(), grammar);
            let (root, range) =
                (file.root().get_inner_node(), before.len()..before.len() + code.len());
            let node = root.named_descendant_for_byte_range(range.start, range.end)?;
            if root.has_error() || node.byte_range() != range {
                return None;
            }
            // The looser modes skip nodes, so that `a < b` would match `a < b < c`.
            let tree = ast_grep_core::Pattern::from(file.adopt(node));
            Some(Pattern { tree: tree.with_strictness(MatchStrictness::Cst), kind: node.kind_id() })
        })
    }

    pub fn match_node<'t>(&self, syntax: &'t Syntax, node: Node<'t>) -> Option<Match<'t>> {
        if node.has_error() {
            return None;
        }
        let found = self.tree.match_node(syntax.tree.adopt(node))?;
        let holes = found.get_env();
        let contents = |name: &str| match holes.get_match(name) {
            Some(one) => vec![innermost(one.get_inner_node())],
            None => {
                holes.get_multiple_matches(name).iter().map(|own| own.get_inner_node()).collect()
            }
        };
        let names = holes.get_matched_variables().filter_map(|hole| match hole {
            MetaVariable::Capture(name, _) | MetaVariable::MultiCapture(name) => Some(name),
            MetaVariable::Dropped(_) | MetaVariable::Multiple => None,
        });
        Some(Match {
            node,
            holes: names.map(|name| (format!("${name}"), contents(&name))).collect(),
        })
    }
}

impl<'t> Match<'t> {
    /// The node in a hole that the pattern has, such as `$LIST`.
    pub fn hole(&self, name: &str) -> Node<'t> {
        self.holes[name].first().copied().unwrap_or(self.node)
    }
}

/// Go has a list on each side of an assignment, even for one name.
fn innermost(node: Node) -> Node {
    match parts(node)[..] {
        [only] if only.byte_range() == node.byte_range() => innermost(only),
        _ => node,
    }
}

impl Language for &'static Grammar {
    fn extract_meta_var(&self, code: &str) -> Option<MetaVariable> {
        let name = code.trim_start_matches(HOLE_MARK).trim_end_matches(';');
        let is_name = name.chars().all(|letter| letter.is_ascii_uppercase() || letter == '_');
        match (code.matches(HOLE_MARK).count(), name) {
            (1, "_") => Some(MetaVariable::Dropped(true)),
            (3, "") => Some(MetaVariable::Multiple),
            (1, _) if is_name => Some(MetaVariable::Capture(name.into(), true)),
            (3, _) if is_name => Some(MetaVariable::MultiCapture(name.into())),
            _ => None,
        }
    }

    fn kind_to_id(&self, kind: &str) -> u16 {
        self.get_ts_language().id_for_node_kind(kind, true)
    }

    fn field_to_id(&self, field: &str) -> Option<u16> {
        self.get_ts_language().field_id_for_name(field).map(u16::from)
    }

    fn build_pattern(
        &self,
        builder: &PatternBuilder,
    ) -> Result<ast_grep_core::Pattern, PatternError> {
        builder.build(|code| StrDoc::try_new(code, *self))
    }
}

impl LanguageExt for &'static Grammar {
    fn get_ts_language(&self) -> tree_sitter::Language {
        self.parser.into()
    }
}
