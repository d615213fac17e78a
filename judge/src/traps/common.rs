//! The traps that several languages have, but not all.

use super::Clue::{self, Any, Declared, InFile, InLoop, InStatement, Is, Named, Node, Not};
use super::{Trap, Variable};
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, contains, field_name};

// What is wrong, for the traps that have a pattern for each language or spelling.
pub const ALPHABET_END: &str = "`$0` stops before the last letter.";
pub const LARGEST_FIRST: &str =
    "This gives the largest item first, but a search for the cheapest path needs the smallest.";
pub const LETTERS_AS_ITEMS: &str = "This adds each letter of `$2` as an item of its own.";
pub const LIST_EMPTIED: &str = "This makes a new list each time, so the key loses the items that it had. Make it only if the key is new.";
pub const LIST_OVERWRITTEN: &str = "This replaces the list, so each key keeps only its last item.";
const NEGATIVE_REMAINDER: &str = "If `$1` is -1, the remainder is -1, and does not wrap around.";
pub const NEVER_POPPED: &str = "This reads an item, but the loop never removes it.";
pub const ONLY_25_LETTERS: &str = "There are 26 letters, so this stops before the last one.";
pub const REPLACES_EVERY_LETTER: &str =
    "`replace` looks for the letter, so it may change another position than `$2`.";
pub const RESULT_NOT_USED: &str =
    "`$2` gives a new value and does not change `$1`, so this statement does nothing.";
pub const STACK_FOR_QUEUE: &str =
    "`$0` takes the newest item, so this is a stack, and the search is not breadth-first.";
pub const STORED_WITHOUT_COPY: &str = "`$2` is stored itself, and not a copy of it, so the stored list changes when you remove from `$2` later.";

/// The loop adds an item with one more step to `$1`, and returns a value as soon as it finds it.
pub const SEEKS_A_DISTANCE: Clue = Any(&[
    Is("$1", r"(?i)^(q|\w*queue)$"),
    InLoop(r"(?s)\breturn [a-z]\w*\b[^(].*\b$1\.\w+\([^\n]* \+ 1\W"),
]);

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
        id: "path-not-reversed",
        word: "for",
        pattern: r"(?s)for ?\([^;]+; ?(\w+) !==? null; ?\w+ = \w+(?:\.get\(\w+\)|\[\w+\])\)\s*\{?\s*(\w+)\.(?:push|add)\(\w+\);?\s*\}?",
        clues: &[Not(&InFile(r"(?i)reverse"))],
        problem: "Following the parents lists `$2` from the end to the start. Reverse it afterwards.",
        fix: "",
    },
    Trap {
        id: "bound-allows-length",
        word: " <= ",
        pattern: r"(\w+) <= (?:len\()?(\w+)(?:\.length|\.size|\))(?:\(\))?",
        clues: &[
            InLoop(r"(?s)^for[^;]*; $0;.*\b$2(\[$1\]|\.(charAt|get)\($1\))"),
            Not(&InLoop(r"\b$1 (===?|<|!==?) ")),
        ],
        problem: "`$0` goes one past the last index. Write `<`.",
        fix: "",
    },
    Trap {
        id: "wrong-slices",
        word: "(0, ",
        pattern: r"(\w+)\.(slice|substring|substr)\(0, (\w+)( [-+] 1)?\) \+ (\w+) \+ \w+\.\w+\((\w+ \+ [12])\)",
        clues: &[Is("$4|$6", r"^( . 1\|$3 \+ 1|\|$3 \+ 2)$")],
        problem: "These two parts do not leave out exactly the letter at `$3`.",
        fix: "$1.$2(0, $3) + $5 + $1.$2($3 + 1)",
    },
    Trap {
        id: "index-as-truth",
        word: ".indexOf(",
        pattern: r"!?\S+\.indexOf\(.+\)(?: > 0)?",
        clues: &[Any(&[
            Is("$0", r"^!| > 0$"),
            InStatement(r"(if \(|&& |\|\| )$0(\) [^<>=!]| &&| \|\|)"),
        ])],
        problem: "`indexOf` gives 0 for the first item, and -1 for a missing one. Test `>= 0`.",
        fix: "",
    },
    Trap {
        id: "range-one-short",
        word: " < 1",
        pattern: r"(\w+) < 1",
        clues: &[InLoop(r"^for[^;]*\b$1 :?= -1; $0;")],
        problem: "This loop has -1 and 0, but not 1.",
        fix: "$1 <= 1",
    },
];

/// For the languages in which an assignment does not copy a list.
pub const WITH_REFERENCES: &[Trap] = &[
    Trap {
        id: "alias-for-copy",
        word: "[",
        pattern: r"(\w+)\[\w+\] = .+",
        clues: &[
            Declared("$1", r"\b$1 :?= [A-Za-z_]\w*;?$"),
            Not(&InFile(r"\b$1 = $1\b")),
            InLoop(r""),
        ],
        problem: "`$1` is another name for the same value, and not a copy of it. Make a list of its own before you change it.",
        fix: "",
    },
    Trap {
        id: "path-is-shared",
        word: "(",
        pattern: r"(\w+)\.(?:append|push|add)\((\w+)\)",
        clues: &[
            InLoop(r"^for"),
            InLoop(r"\.(append|push|add|offer)\([\[(]?([\w ]+, )*$1[,\])]"),
            Not(&InLoop(r"\b$1\.(pop|remove)")),
            Named("$1", comes_from_an_outer_loop),
        ],
        problem: "Every round of this loop adds to the same list `$1`, and stores that same list. Make a copy for each round.",
        fix: "",
    },
];

fn is_if_with_no_body(syntax: &Syntax, node: syntax::Node) -> bool {
    syntax.is(node, Kind::If) && syntax.field(node, "consequence") == ";"
}

fn is_condition_of_if(syntax: &Syntax, node: syntax::Node) -> bool {
    node.kind().contains("assignment")
        && node.parent().is_some_and(|brackets| {
            field_name(brackets) == "condition" && syntax.has_kind_of_parent(brackets, Kind::If)
        })
}

/// Each round of the loop around the match has the same value, and does not give it a new one.
fn comes_from_an_outer_loop(variable: &Variable) -> bool {
    let round = variable.syntax.loop_around(variable.matched);
    round.is_some_and(|own| variable.writes().iter().all(|&name| !contains(own, name)))
}
