//! Traps in a table that is written out, in every language.

use std::collections::HashSet;

use super::Clue::Node;
use super::Trap;
use crate::regex::whole;
use crate::syntax::{self, Syntax, parts};

pub const TRAPS: &[Trap] = &[Trap {
    id: "direction-twice",
    word: "-1",
    pattern: r"(?s)[\[{(].+[\]})]",
    clues: &[Node(has_a_pair_twice)],
    problem: "This table has one direction twice, so another one may be missing. List each once.",
    fix: "",
}];

fn has_a_pair_twice(syntax: &Syntax, table: syntax::Node) -> bool {
    let rows =
        Vec::from_iter(parts(table).into_iter().map(|row| syntax.text(row).replace(' ', "")));
    let is_direction = whole(r"[\[{(]-?[01],-?[01][\]})]");
    rows.len() >= 4
        && rows.iter().all(|row| is_direction.is_match(row))
        && HashSet::<_>::from_iter(&rows).len() < rows.len()
}
