//! The traps of Go.

use crate::traps::Clue::{Declared, InFile, InLoop, InOutermostLoop, InStatement, Is, Not};
use crate::traps::{Trap, common};

pub const TRAPS: &[&[Trap]] = &[OWN, common::LIKE_C, common::WITH_REFERENCES];

const OWN: &[Trap] = &[
    Trap {
        id: "range-gives-index",
        word: ":= range",
        pattern: r"(\w+) := range (.+)",
        clues: &[
            Declared("$2", r"\b$2(: (list|numbers)| :?= (make\()?\[\]| := range)"),
            Is("$1", r"^\w{3,}$"),
            Not(&Is("$1", r"(?i)idx|index|pos|row|col")),
            Not(&InLoop(r"\b$2\[$1\]")),
        ],
        problem: "With one variable, `range` gives the positions, and not the values.",
        fix: "_, $1 := range $2",
    },
    Trap {
        id: "made-with-length",
        word: "make([]",
        pattern: r"(\w+) := make\((\[\][^,]+), ([^,]+)\)",
        clues: &[
            InFile(r"\b$1 = append\($1,"),
            Not(&InFile(r"\b$1\[.+\] ?(=|\+\+)|copy\($1")),
            Not(&Is("$3", r"^[01]$")),
        ],
        problem: "This slice already has `$3` empty items, and `append` adds after them.",
        fix: "$1 := make($2, 0, $3)",
    },
    Trap {
        id: "stored-without-copy",
        word: "append(",
        pattern: r"append\((\w+), (\w+)\)",
        clues: &[InFile(r"\b$2 = $2\[:len\($2\) ?- ?1\]")],
        problem: common::STORED_WITHOUT_COPY,
        fix: "append($1, append($2[:0:0], $2...))",
    },
    Trap {
        id: "never-popped",
        word: "[0]",
        pattern: r"(\w+) (:?=) (\w+)\[0\]",
        clues: &[
            InLoop(r"^for len\($3\)"),
            Not(&InLoop(r"\b$3(, \w+)* = ([^a]|append\($3\[)|, $3 = |&$3")),
        ],
        problem: common::NEVER_POPPED,
        fix: "$1 $2 $3[0]; $3 = $3[1:]",
    },
    Trap {
        id: "declared-again",
        word: ":=",
        pattern: r"(\w+) := (append\((\w+), .+\))",
        clues: &[Is("$3", r"^$1$")],
        problem: "`:=` makes a new `$1`, and the outer one does not change.",
        fix: "$1 = $2",
    },
    Trap {
        id: "append-shares-array",
        word: "append(",
        pattern: r"append\((\w+), (\w+)\)",
        clues: &[
            InLoop(r"^for"),
            InStatement(r"append\(\w+, .*$0|\w := $0"),
            InOutermostLoop(r"\[1:\]"),
            Not(&InStatement(r"\b$1 :?= $0")),
        ],
        problem: "`append` may reuse the array of `$1`, so the slices from this loop can overwrite each other.",
        fix: "append($1[:len($1):len($1)], $2)",
    },
    Trap {
        id: "stack-for-queue",
        word: "[len(",
        pattern: r"(\w+)\[len\(\w+\) - 1\]",
        clues: &[Is("$1", r"(?i)^(q|\w*queue)$"), Not(&InFile(r"\b$1\[(0|1:)\]|heap\.|sort\."))],
        problem: "`$0` is the newest item, so this is a stack, and the search is not breadth-first. Take `$1[0]`, and keep `$1[1:]`.",
        fix: "",
    },
    Trap {
        id: "list-overwritten",
        word: "] = []",
        pattern: r"(\w+\[\w+\]) = \[\]\w+\{(\w+)\}",
        clues: &[InLoop(r"^for"), Not(&InLoop(r"\bif\b")), Not(&InFile(r"\] = append\("))],
        problem: common::LIST_OVERWRITTEN,
        fix: "$1 = append($1, $2)",
    },
    Trap {
        id: "letter-is-inserted",
        word: "[:",
        pattern: r"(\w+)\[:(\w+)\] \+ (.+) \+ \w+\[(\w+):\]",
        clues: &[Is("$4", r"^$2$")],
        problem: "This keeps the letter at `$2`, so it inserts and does not replace.",
        fix: "$1[:$2] + $3 + $1[$2+1:]",
    },
];
