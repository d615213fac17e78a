//! Which functions may run while the file loads.

use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, ancestors, descendants};

/// The runtime calls these by itself.
const ENTRY_POINTS: [&str; 2] = ["main", "init"];

/// The functions that code outside all functions mentions, and those that they mention in turn.
/// Test code may call the solution's `method`, which does not count.
pub fn functions<'t>(syntax: &'t Syntax, method: Option<Node>) -> Vec<Node<'t>> {
    let is_function = |node: &Node| syntax.is(*node, Kind::Function);
    let is_outside = |node: &Node| !ancestors(*node).any(|outer| is_function(&outer));
    let mut waiting = syntax.find(Kind::Function);
    waiting.retain(|&function| Some(function) != method);
    let own_names = Vec::from_iter(waiting.iter().filter_map(|&own| syntax.name_of_function(own)));

    let names = syntax.find(Kind::Identifier).into_iter().filter(|name| !own_names.contains(name));
    let mut mentioned = Vec::from_iter(names.filter(is_outside).map(|name| syntax.text(name)));
    mentioned.extend(ENTRY_POINTS);
    let mut found = Vec::new();
    loop {
        let may_run = |function: &mut Node| match syntax.name_of_function(*function) {
            Some(name) => mentioned.contains(&syntax.text(name)),
            None => {
                is_outside(function) && !syntax.has_kind_of_parent(*function, Kind::Declarations)
            }
        };
        let next = Vec::from_iter(waiting.extract_if(.., may_run));
        if next.is_empty() {
            return found;
        }
        let words =
            next.iter().flat_map(|&own| descendants(own)).filter(|own| own.child_count() == 0);
        mentioned.extend(words.map(|word| syntax.text(word)));
        found.extend(next);
    }
}
