//! The traps that several languages have, but not all.

use super::Clue::{Declared, InFile, InLoop, InStatement, Is, Node, Not};
use super::Trap;
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, field_name};

// What is wrong, for the traps that have a pattern for each language or spelling.
pub const ALPHABET_END: &str = "`$0` stops before the last letter.";
pub const LIST_OVERWRITTEN: &str = "This replaces the list, so each key keeps only its last item.";
const NEGATIVE_REMAINDER: &str = "If `$1` is -1, the remainder is -1, and does not wrap around.";
pub const NEVER_POPPED: &str = "This reads an item, but the loop never removes it.";
pub const ONLY_25_LETTERS: &str = "There are 26 letters, so this stops before the last one.";
pub const REPLACES_EVERY_LETTER: &str =
    "`replace` looks for the letter, so it may change another position than `$2`.";
pub const STACK_FOR_QUEUE: &str =
    "`$0` takes the newest item, so this is a stack, and the search is not breadth-first.";
pub const STORED_WITHOUT_COPY: &str = "`$2` is stored itself, and not a copy of it, so the stored list changes when you remove from `$2` later.";

/// For every language but Python.
pub const LIKE_C: &[Trap] = &[
    Trap {
        id: "alphabet-end",
        word: " < ",
        pattern: r"(\S+) < (b?'[zZ]'|122)",
        clues: &[],
        problem: ALPHABET_END,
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
        problem: NEGATIVE_REMAINDER,
        fix: "($1 + $2) % $2",
    },
    Trap {
        id: "negative-remainder",
        word: "%",
        pattern: r"\(([^+]+ ?\+ ?(\w+))\) ?% ?(\w+)",
        clues: &[Declared("$2", r"[\[{ ]-1\b"), Not(&InStatement(r"\+ ?$3\b"))],
        problem: NEGATIVE_REMAINDER,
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
    Trap {
        id: "alphabet-end",
        word: " < 25",
        pattern: r"(\w+) < 25",
        clues: &[InLoop(r"(97|'a') \+ $1\b|\b$1 \+ (97|'a')")],
        problem: ONLY_25_LETTERS,
        fix: "$1 < 26",
    },
    Trap {
        id: "letter-is-inserted",
        word: "(0, ",
        pattern: r"(\w+)\.(slice|substring|substr)\(0, (\w+)\) \+ (.+) \+ \w+\.\w+\((\w+)\)",
        clues: &[Is("$5", r"^$3$"), Is("$0", r"\+ $1\.$2\($3\)$")],
        problem: "This keeps the letter at `$3`, so it inserts and does not replace.",
        fix: "$1.$2(0, $3) + $4 + $1.$2($3 + 1)",
    },
    Trap {
        id: "position-left-out",
        word: "for",
        pattern: r"(?s)for ?\(?(?:\w+ )?(\w+) :?= 1; ?\w+ < (\w+)\.(?:length|size)(?:\(\))?;.*",
        clues: &[
            Is(
                "$0",
                r"\b$2(\[$1\]|\.charAt\($1\)) !==? \w+(\[$1\]|\.charAt\($1\))|$2\.\w+\(0, $1\) \+",
            ),
            Not(&Is("$0", r"$1 - 1")),
        ],
        problem: "This loop starts at 1, so it never looks at the first letter of `$2`. Start at 0.",
        fix: "",
    },
    Trap {
        id: "path-not-reversed",
        word: "for",
        pattern: r"(?s)for ?\([^;]+; ?(\w+) !==? null; ?\w+ = \w+(?:\.get\(\w+\)|\[\w+\])\)\s*\{?\s*(\w+)\.(?:push|add)\(\w+\);?\s*\}?",
        clues: &[Not(&InFile(r"(?i)reverse"))],
        problem: "Following the parents lists `$2` from the end to the start. Reverse it afterwards.",
        fix: "",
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

fn is_if_with_no_body(syntax: &Syntax, node: syntax::Node) -> bool {
    syntax.is(node, Kind::If) && syntax.field(node, "consequence") == ";"
}

fn is_condition_of_if(syntax: &Syntax, node: syntax::Node) -> bool {
    node.kind().contains("assignment")
        && node.parent().is_some_and(|brackets| {
            field_name(brackets) == "condition" && syntax.has_kind_of_parent(brackets, Kind::If)
        })
}
