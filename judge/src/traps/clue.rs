//! What must hold around a match for it to be worth a look.

use judge_core::model::Shape;
use judge_core::problem::Signature;
use regex_lite::Captures;

use super::variable::Variable;
use crate::language::Language;
use crate::regex::{expand, expand_pattern};
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, ancestors};

/// The last text in each is a pattern, which may match anywhere in what the clue looks at.
pub enum Clue {
    /// The first text, such as `$1`.
    Is(&'static str, &'static str),
    /// The first line of the declaration of this name. A parameter of the solution's method also has
    /// its type from the signature, as `: text`, `: numbers` or `: list`.
    Declared(&'static str, &'static str),
    /// The statement that has the match.
    InStatement(&'static str),
    /// The innermost loop around the match.
    InLoop(&'static str),
    InOutermostLoop(&'static str),
    InFile(&'static str),
    Not(&'static Clue),
    Any(&'static [Clue]),
    Node(fn(&Syntax, Node) -> bool),
    /// A test of the variable with this name.
    Named(&'static str, fn(&Variable) -> bool),
}

pub struct Place<'a> {
    pub syntax: &'a Syntax<'a>,
    pub signature: &'a Signature<'a>,
    /// Every name in the file.
    pub names: &'a [Node<'a>],
    pub node: Node<'a>,
    pub groups: &'a Captures<'a>,
}

impl Clue {
    pub fn holds(&self, place: &Place) -> bool {
        let Place { syntax, node, groups, .. } = *place;
        let has = |pattern, text: &str| expand_pattern(pattern, groups).is_match(text);
        let in_node =
            |pattern, own: Option<Node>| own.is_some_and(|own| has(pattern, syntax.text(own)));
        let mut loops = ancestors(node).filter(|&outer| syntax.is(outer, Kind::Loop));
        match *self {
            Clue::Is(text, pattern) => has(pattern, &expand(text, groups)),
            Clue::Declared(name, pattern) => {
                has(pattern, &place.declaration(&expand(name, groups)).unwrap_or_default())
            }
            Clue::InStatement(pattern) => in_node(pattern, Some(syntax.statement_of(node))),
            Clue::InLoop(pattern) => in_node(pattern, loops.next()),
            Clue::InOutermostLoop(pattern) => in_node(pattern, loops.last()),
            Clue::InFile(pattern) => in_node(pattern, Some(syntax.root())),
            Clue::Not(clue) => !clue.holds(place),
            Clue::Any(clues) => clues.iter().any(|clue| clue.holds(place)),
            Clue::Node(test) => test(syntax, node),
            Clue::Named(name, test) => {
                place.variable(&expand(name, groups)).is_some_and(|variable| test(&variable))
            }
        }
    }
}

impl Place<'_> {
    fn variable(&self, name: &str) -> Option<Variable<'_>> {
        let Place { syntax, node: matched, .. } = *self;
        let scope =
            &syntax.visible(name, matched.start_byte()).filter(|own| own.is_variable)?.scope;
        let is_use = |own: &Node| syntax.text(*own) == name && scope.contains(&own.start_byte());
        let uses = self.names.iter().copied().filter(is_use).collect();
        Some(Variable { syntax, matched, uses })
    }

    fn declaration(&self, name: &str) -> Option<String> {
        let syntax = self.syntax;
        let declared = &syntax.visible(name, self.node.start_byte())?.name;
        let name = syntax.root().descendant_for_byte_range(declared.start, declared.end)?;
        let line_start = syntax.source[..declared.start].rfind('\n').map_or(0, |at| at + 1);
        let line = syntax.source[line_start..].lines().next()?.trim();

        let method = Language::find_method(syntax, self.signature.method);
        let mut parameters = method.map_or(Vec::new(), |own| syntax.parameters(own));
        parameters.retain(|&own| syntax.text(own) != "self");
        let Some(position) = parameters.iter().position(|&own| own == name) else {
            return Some(line.into());
        };
        let kind = match self.signature.parameters.get(position)?.shape {
            Shape::Text => "text",
            Shape::List(Shape::Int | Shape::Long | Shape::Double | Shape::Number) => "numbers",
            Shape::List(_) => "list",
            _ => "other",
        };
        Some(format!("{}: {kind}", syntax.text(name)))
    }
}
