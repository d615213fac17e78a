//! The parts of a condition whose values explain its result. Reading them changes nothing.

use super::watched::Watcher;
use crate::regex::whole;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Syntax, ancestors, descendants, parts};

/// A condition shows at most this many values.
const MAX_OPERANDS: usize = 6;
const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

/// The condition of an `if`, an `elif` or a loop, without its brackets.
pub fn condition_of<'a>(syntax: &Syntax, statement: Node<'a>) -> Option<Node<'a>> {
    let in_head = |part: Node<'a>| {
        part.child_by_field_name("condition").filter(|_| part.kind() == "for_clause")
    };
    let mut condition = statement.child_by_field_name("condition").or_else(|| {
        // Go's loops have a clause, or a condition in no field.
        let first = *parts(statement).first()?;
        in_head(first).or(syntax.is(first, Kind::Binary).then_some(first))
    })?;
    while let [inner] = parts(condition)[..]
        && syntax.text(condition).starts_with('(')
    {
        condition = inner;
    }
    Some(condition)
}

/// The two sides of a plain comparison, or else the variables that stand for single values.
pub fn of_branch<'a>(syntax: &Syntax, own_if: Node, condition: Node<'a>) -> Vec<Node<'a>> {
    let exists_before = |name: Node| {
        syntax
            .resolve(name)
            .is_some_and(|own| own.is_variable && !own_if.byte_range().contains(&own.name.start))
    };
    if let Some(sides) = plain_sides(syntax, condition) {
        let is_known = |side: &Node| descendants(*side).into_iter().any(exists_before);
        return sides.into_iter().filter(is_known).collect();
    }
    let is_operand = |&name: &Node| {
        let mut inside = ancestors(name).take_while(|&outer| outer != own_if);
        exists_before(name)
            && is_single_value(syntax, name)
            && !inside.any(|outer| syntax.is(outer, Kind::Function))
    };
    let all = descendants(condition);
    // A value that is read beforehand would be out of date.
    let changes = |&node: &Node| syntax.is(node, Kind::Increment) || syntax.is_written(node);
    if all.iter().any(changes) {
        return Vec::new();
    }
    all.into_iter().filter(is_operand).take(MAX_OPERANDS).collect()
}

/// The two sides of a loop's test, if the loop moves its own bound, as in `k < queue.size()`.
pub fn of_loop<'a>(
    syntax: &Syntax,
    watcher: &Watcher,
    body: Node,
    condition: Node<'a>,
) -> Option<Vec<Node<'a>>> {
    let sides = plain_sides(syntax, condition)?;
    let is_variable = |node: &Node| syntax.is_variable(*node);
    let bound = syntax.text(descendants(sides[1]).into_iter().find(is_variable)?);
    let is_statement = |&node: &Node| {
        syntax.is(node, Kind::ExpressionStatement) || syntax.is(node, Kind::SimpleStatement)
    };
    let moves_bound = |statement: Node| {
        watcher.in_parts(statement, &[statement]).iter().any(|own| own.name == bound)
    };
    let has_variable = |side: &Node| descendants(*side).iter().any(is_variable);
    descendants(body)
        .into_iter()
        .filter(is_statement)
        .any(moves_bound)
        .then(|| sides.into_iter().filter(has_variable).collect())
}

/// Each side is a number, a variable, or the size of a variable.
fn plain_sides<'a>(syntax: &Syntax, condition: Node<'a>) -> Option<[Node<'a>; 2]> {
    let sides: [Node; 2] = parts(condition).try_into().ok()?;
    let sign = syntax.source[sides[0].end_byte()..sides[1].start_byte()].trim();
    let size = whole(r"\w+\.(length|size|(size|len|length)\(\))|len\(\w+\)");
    // A size of the file's own would add steps.
    let has_own_size = ["size", "len", "length", "__len__"]
        .iter()
        .any(|name| syntax.function_named(name).is_some());
    let is_plain = |side: Node| {
        syntax.is(side, Kind::Integer)
            || syntax.is_variable(side)
            || size.is_match(syntax.text(side)) && !has_own_size
    };
    (COMPARISONS.contains(&sign) && sides.into_iter().all(is_plain)).then_some(sides)
}

/// Otherwise it may be a large collection.
fn is_single_value(syntax: &Syntax, name: Node) -> bool {
    let Some(parent) = name.parent() else { return false };
    let follows_in = name.prev_sibling().is_some_and(|before| syntax.text(before).ends_with("in"));
    if syntax.has_role(name, Role::Receiver) {
        syntax.field(parent, "name") == "equals"
    } else if syntax.is(parent, Kind::Arguments) {
        // It is an item in `seen.has(word)`, and may be anything in `search(grid)`.
        let before = syntax.source[..parent.start_byte()].rsplit('.').next().unwrap_or_default();
        parts(parent).len() == 1
            && whole(r"(has|contains|count|find|includes|equals|add|insert|remove|erase|delete)\w*")
                .is_match(before)
    } else {
        !follows_in && !syntax.has_role(name, Role::Callee)
    }
}
