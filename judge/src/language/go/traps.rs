//! The traps of Go.

use crate::traps::Clue::{Declared, InFile, InLoop, Is, Not};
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
];
