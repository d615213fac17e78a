//! Traps in a table of directions, in every language.

use std::collections::HashSet;

use super::Clue::{Declared, InLoop, Is, Node};
use super::Trap;
use crate::regex::whole;
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, parts};

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "direction-twice",
        word: "-1",
        pattern: r"(?s)[\[{(].+[\]})]",
        clues: &[Node(has_a_pair_twice)],
        problem: "This table has one direction twice, so another one may be missing. List each once.",
        fix: "",
    },
    Trap {
        id: "direction-twice",
        word: "-1",
        pattern: r"[\[{(](?:-?[01], ){3,}-?[01][\]})]",
        clues: &[Node(repeats_a_pair_with_the_table_before)],
        problem: "This table and the one before it have one direction twice, so another one may be missing. List each once.",
        fix: "",
    },
    Trap {
        id: "direction-missing",
        word: "-1",
        pattern: r"(?s)[\[{(].+[\]})]",
        clues: &[
            Node(|syntax, table| {
                [3, 7]
                    .contains(&directions(syntax, table).iter().filter(|own| *own != "0,0").count())
            }),
            Is("$0", r"-1, ?0"),
            Is("$0", r"0, ?-1|-1, ?-1"),
        ],
        problem: "A cell has 4 or 8 neighbours, and this table has one direction less.",
        fix: "",
    },
    Trap {
        id: "direction-missing",
        word: " + ",
        pattern: r"\w+(?:\[\d\])? \+ (\w+)\[(\w+)\](?:\[0\])?",
        clues: &[
            InLoop(r"^for[^\n]*\b$2 (< [47];|in range\([47]\)|in 0\.\.[47] )"),
            Declared("$1", r"^[^=]*= [^=;]*?((-?[01], ){7}|([\[{(]-?[01], -?[01][\]})], ){7})"),
        ],
        problem: "`$1` has 8 directions, but the loop over `$2` stops before the last ones.",
        fix: "",
    },
];

/// The rows of a table of directions, such as `-1,0`. Any other table has none.
fn directions(syntax: &Syntax, table: syntax::Node) -> Vec<String> {
    let is_direction = whole(r"[\[{(](-?[01]), (-?[01])[\]})]");
    let direction =
        |row| is_direction.captures(syntax.text(row)).map(|own| format!("{},{}", &own[1], &own[2]));
    parts(table).into_iter().map(direction).collect::<Option<_>>().unwrap_or_default()
}

fn has_a_pair_twice(syntax: &Syntax, table: syntax::Node) -> bool {
    let rows = directions(syntax, table);
    rows.len() >= 4 && HashSet::<_>::from_iter(&rows).len() < rows.len()
}

/// As in `dx = [0, 0, 1, -1]` and then `dy = [1, -1, 0, 0]`.
fn repeats_a_pair_with_the_table_before(syntax: &Syntax, table: syntax::Node) -> bool {
    let is_alike = |other: &syntax::Node| {
        let own = offsets(syntax, *other);
        own.len() == table.named_child_count() && own.contains(&"-1")
    };
    let mut tables = syntax.find(Kind::Sequence).into_iter().filter(is_alike);
    let (Some(first), Some(second)) = (tables.next(), tables.next()) else { return false };
    let pairs =
        HashSet::<_>::from_iter(offsets(syntax, first).into_iter().zip(offsets(syntax, second)));
    second == table && pairs.len() < table.named_child_count()
}

fn offsets<'a>(syntax: &Syntax<'a>, table: syntax::Node) -> Vec<&'a str> {
    parts(table).into_iter().map(|offset| syntax.text(offset)).collect()
}
