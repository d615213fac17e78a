//! The traps that several languages have.

use std::collections::HashSet;

use super::Clue::{Declared, InFile, InLoop, InOutermostLoop, InStatement, Is, Node, Not};
use super::Trap;
use crate::regex::whole;
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, field_name, parts};

pub const EVERY_LANGUAGE: &[Trap] = &[
    Trap {
        id: "direction-twice",
        word: "-1",
        pattern: r"(?s)[\[{(].+[\]})]",
        clues: &[Node(has_a_pair_twice)],
        problem: "This table has one direction twice, so another one may be missing. List each once.",
        fix: "",
    },
    Trap {
        id: "never-marked",
        word: "",
        pattern: r"(?:.+ in |!)?((?i:vis|seen)\w*)(?:\.(?:contains|has|count)\w*\(.+\)|\[.+\])?",
        clues: &[
            Is("$0", r"\W"),
            InOutermostLoop(r"(?s)^(while|for len).*(\.(pop|poll|shift)|\[1:\])"),
            Not(&InOutermostLoop(
                r"&mut $1|\b$1( :=|\.(add|insert|put|set|update|emplace|push|append|extend|entry|fill)|\[.+\] ?([|+]?=[^=]|\+\+)| ?\|?=[^=]| ?[,)])",
            )),
        ],
        problem: "This loop tests `$1`, but never adds to it. Mark each item when it enters the queue.",
        fix: "",
    },
    Trap {
        id: "sign-after-equals",
        word: "=",
        pattern: r"(\w+) =([+-]) ?(\w+)",
        clues: &[Is("$0", r"=[+-] ")],
        problem: "`=$2` assigns a value with a sign, and does not add to `$1`.",
        fix: "$1 $2= $3",
    },
];

/// For every language but Python.
pub const LIKE_C: &[Trap] = &[
    Trap {
        id: "alphabet-end",
        word: " < ",
        pattern: r"(\S+) < (b?'[zZ]'|122)",
        clues: &[],
        problem: "`$0` stops before the last letter.",
        fix: "$1 <= $2",
    },
    Trap {
        id: "bound-reread",
        word: " < ",
        pattern: r"(\w+) < (?:\(int\) ?|len\()?(\w+)(?:\.size\(\)|\.length|\))",
        clues: &[InLoop(
            r"(?s)^for[^;{]*;\s*$0;.*\b$2(\.(pop|poll|remove|shift|dequeue)\w*\(| = $2\[1:\])",
        )],
        problem: "`$0` reads the size again in each round, while the loop changes `$2`. Keep the size in a variable before the loop.",
        fix: "",
    },
    Trap {
        id: "negative-remainder",
        word: "%",
        pattern: r"\((\+?[^+]+ ?- ?1)\) ?% ?(\w+)",
        clues: &[Not(&InStatement(r"\+ ?$2\b"))],
        problem: "If `$1` is -1, the remainder is -1, and does not wrap around.",
        fix: "($1 + $2) % $2",
    },
    Trap {
        id: "negative-remainder",
        word: "%",
        pattern: r"\(([^+]+ ?\+ ?(\w+))\) ?% ?(\w+)",
        clues: &[Declared("$2", r"[\[{ ]-1\b"), Not(&InStatement(r"\+ ?$3\b"))],
        problem: "If `$1` is -1, the remainder is -1, and does not wrap around.",
        fix: "($1 + $3) % $3",
    },
    Trap {
        id: "chained-comparison",
        word: "<",
        pattern: r"(\S+) (<=?) (\w+) (<=?) (.+)",
        clues: &[Not(&Is("$5", r"&&|\|\|"))],
        problem: "`$0` compares the result of the first test, which is true or false, with `$5`.",
        fix: "$1 $2 $3 && $3 $4 $5",
    },
    Trap {
        id: "stray-semicolon",
        word: ");",
        pattern: r"((?:if|for|while) ?\(.*\));",
        clues: &[Node(is_if_with_no_body)],
        problem: "The `;` ends this `if`, so the next statement always runs.",
        fix: "$1",
    },
    Trap {
        id: "assignment-in-test",
        word: " = ",
        pattern: r"(\S+) = (\S+)",
        clues: &[Node(is_condition_of_if)],
        problem: "`$0` assigns, and does not compare.",
        fix: "$1 == $2",
    },
];

/// For the languages in which an assignment does not copy a list.
pub const WITH_REFERENCES: &[Trap] = &[Trap {
    id: "alias-for-copy",
    word: "[",
    pattern: r"(\w+)\[\w+\] = .+",
    clues: &[
        Declared("$1", r"\b$1 :?= [A-Za-z_]\w*;?\s*($|//|#)"),
        Not(&InFile(r"\b$1 = $1\b")),
        InLoop(r""),
    ],
    problem: "`$1` is another name for the same value, and not a copy of it. Make a list of its own before you change it.",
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

fn is_if_with_no_body(syntax: &Syntax, node: syntax::Node) -> bool {
    syntax.is(node, Kind::If) && syntax.field(node, "consequence") == ";"
}

fn is_condition_of_if(syntax: &Syntax, node: syntax::Node) -> bool {
    node.kind().contains("assignment")
        && node.parent().is_some_and(|brackets| {
            field_name(brackets) == "condition" && syntax.has_kind_of_parent(brackets, Kind::If)
        })
}
