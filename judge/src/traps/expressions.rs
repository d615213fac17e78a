//! Traps in one test or one sum, in every language.

use super::Clue::{InStatement, Is};
use super::Trap;

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "sign-after-equals",
        word: "=",
        pattern: r"(\w+) =([+-]) ?(\w+)",
        clues: &[Is("$0", r"=[+-] ")],
        problem: "`=$2` assigns a value with a sign, and does not add to `$1`.",
        fix: "$1 $2= $3",
    },
    Trap {
        id: "uneven-bounds",
        word: " < ",
        pattern: r"(0 < (\w+)) < (\w+)",
        clues: &[InStatement(r"0 <= \w+ < ")],
        problem: "`$1` leaves out index 0, but the other bound on this line allows it.",
        fix: "0 <= $2 < $3",
    },
    Trap {
        id: "uneven-bounds",
        word: " >",
        pattern: r"(\w+) (?:> 0|>= 1)",
        clues: &[InStatement(r"\w+ >= 0"), InStatement(r"\b$1 < "), InStatement(r"\[$1[\] ]")],
        problem: "`$0` leaves out index 0, but the other bound on this line allows it.",
        fix: "$1 >= 0",
    },
    Trap {
        id: "uneven-bounds",
        word: " > ",
        pattern: r"(\w+) > (\w+)",
        clues: &[InStatement(r"\w+ >= $2\b"), InStatement(r"\b$1 < 0")],
        problem: "`$0` lets `$1` be `$2`, but the other bound on this line does not.",
        fix: "$1 >= $2",
    },
    Trap {
        id: "same-offset-twice",
        word: "+ d",
        pattern: r"(\w+) \+ (d\w+), (\w+) \+ (d\w+)",
        clues: &[Is("$4", r"^$2$")],
        problem: "`$2` is added to both `$1` and `$3`. Give each its own offset.",
        fix: "",
    },
];
