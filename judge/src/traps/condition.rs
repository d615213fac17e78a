//! What must hold around a match.

use super::file::{File, Goal};
use super::rule::Texts;
use super::types::Type;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::pattern::Match;
use crate::syntax::{Node, Syntax, ancestors, contains};

type Hole = &'static str;

/// In the patterns of a condition, a hole of the rule's own pattern must hold the same code again.
pub enum Condition {
    Is(Hole, &'static [Type]),
    /// The hole holds one of these texts. `'` also stands for `"`.
    Spelled(Hole, Texts),
    /// The hole holds this kind of node.
    Holds(Hole, Kind),
    /// The variable in the hole gets a value only where it is declared.
    NeverAssigned(Hole),
    /// The file has no function of its own with this name.
    BuiltIn(&'static str),
    /// The match is a whole statement, so its value is not used.
    IsStatement,
    InLoop,
    /// One of these patterns matches code around the match.
    Inside(Texts),
    Has(Region, Texts),
    Lacks(Region, Texts),
    InLanguage(Texts),
    Not(&'static Condition),
    Test(for<'a> fn(&File<'a>, &Match<'a>) -> bool),
}

/// A part of the file around the match.
#[derive(Clone, Copy)]
pub enum Region {
    /// All that operators join to the match.
    Expression,
    /// The innermost loop, without the loops inside it.
    Round,
    /// The outermost loop.
    Loops,
    Function,
    Anywhere,
}

impl Condition {
    pub fn holds<'a>(&self, file: &File<'a>, found: &Match<'a>) -> bool {
        let (syntax, node) = (file.syntax, found.node);
        let others = |patterns| {
            file.matches(patterns).into_iter().filter(move |other| agree(file, found, other))
        };
        match *self {
            Condition::Is(hole, types) => match file.type_of(found.hole(hole)) {
                Some(known) => types.contains(&known),
                None => matches!(file.goal, Goal::Edit),
            },
            Condition::Spelled(hole, texts) => {
                file.text(found, hole).is_some_and(|own| texts.contains(&&*own.replace('"', "'")))
            }
            Condition::Holds(hole, kind) => syntax.is(found.hole(hole), kind),
            Condition::NeverAssigned(hole) => file.writes(found.hole(hole)).len() == 1,
            Condition::BuiltIn(name) => syntax.function_named(name).is_none(),
            Condition::IsStatement => is_statement(syntax, node),
            Condition::InLoop => syntax.loop_around(node).is_some(),
            Condition::Inside(patterns) => others(patterns).any(|own| contains(own.node, node)),
            Condition::Has(region, patterns) => {
                others(patterns).any(|other| region.has(syntax, node, other.node))
            }
            Condition::Lacks(region, patterns) => {
                !Condition::Has(region, patterns).holds(file, found)
            }
            Condition::InLanguage(names) => names.contains(&file.language.name),
            Condition::Not(condition) => !condition.holds(file, found),
            Condition::Test(test) => test(file, found),
        }
    }
}

fn is_statement(syntax: &Syntax, node: Node) -> bool {
    // In Java's `case 1 -> value;`, the value is used.
    let is_whole = |outer| {
        syntax.is(outer, Kind::ExpressionStatement) && !syntax.has_role(outer, Role::ArmBody)
    };
    syntax.is(node, Kind::SimpleStatement) || node.parent().is_some_and(is_whole)
}

/// Whether the holes that both matches have hold the same code, or the same variable.
fn agree(file: &File, one: &Match, other: &Match) -> bool {
    let scope = |node| file.syntax.resolve(node).map(|declaration| &declaration.scope);
    other.holes.keys().filter(|&hole| one.holes.contains_key(hole)).all(|hole| {
        file.text(one, hole) == file.text(other, hole)
            && scope(one.hole(hole)) == scope(other.hole(hole))
    })
}

impl Region {
    fn has(self, syntax: &Syntax, around: Node, other: Node) -> bool {
        let outer = match self {
            Region::Expression => {
                let operations = ancestors(around).take_while(|&own| syntax.is(own, Kind::Binary));
                operations.last().or(Some(around))
            }
            Region::Round => return syntax.loop_around(other) == syntax.loop_around(around),
            Region::Loops => ancestors(around).filter(|&own| syntax.is(own, Kind::Loop)).last(),
            Region::Function => syntax.function_around(around),
            Region::Anywhere => return true,
        };
        outer.is_some_and(|own| contains(own, other))
    }
}
