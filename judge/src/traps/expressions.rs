//! Traps in one test or one sum, in every language.

use super::Clue::{Any, Declared, InFile, InStatement, Is, Node, Not};
use super::Trap;
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, parts};

/// The declaration of `$2` as the length of a list.
const IS_A_LENGTH: &str =
    r"\b$2(, \w+)? :?= (\(int\) ?)?(len\(\S+\)|\S+\.(length|size\(\)|len\(\)( as \w+)?))(,|;|$)";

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
    Trap {
        id: "bound-allows-length",
        word: " > ",
        pattern: r"(\w+) > (\w+)",
        clues: &[InStatement(r"\b$1 < 0"), Declared("$2", IS_A_LENGTH), InFile(r"\[$1[\] ]")],
        problem: "`$0` lets `$1` be `$2`, but the last index is `$2 - 1`.",
        fix: "$1 >= $2",
    },
    Trap {
        id: "bound-allows-length",
        word: " <= ",
        pattern: r"(?:0 <= )?(\w+) <= (\w+)",
        clues: &[
            InStatement(r"\b$1 >= 0|0 <= $1\b"),
            Declared("$2", IS_A_LENGTH),
            InFile(r"\[$1[\] ]"),
        ],
        problem: "This lets `$1` be `$2`, but the last index is `$2 - 1`. Write `<`.",
        fix: "",
    },
    Trap {
        id: "corner-outside",
        word: "==",
        pattern: r"(\(\w+, \w+\) == \(|\S+ ===? )(\w+)(?:, | (?:and|&&) \S+ ===? )(\w+)\)?",
        clues: &[Is("$3", r"^$2$"), Declared("$2", IS_A_LENGTH), InFile(r"\]\[")],
        problem: "The last row and the last column are `$2 - 1`, and not `$2`.",
        fix: "",
    },
    Trap {
        id: "read-before-test",
        word: "][",
        pattern: r".*?\w\[(\w+)\]\[.* (?:and|or|&&|\|\|) .*",
        clues: &[
            Node(|syntax, node| syntax.is(node, Kind::Binary)),
            Is("$0", r"\[$1\].*(\b$1 (<|>=) 0|0 <= $1\b)"),
            Not(&Is("$0", r"(\b$1 [<>]|<= $1\b).*\[$1\]")),
        ],
        problem: "This reads the row `$1` before it tests that `$1` is inside the grid. Put the bounds first.",
        fix: "",
    },
    Trap {
        id: "never-true",
        word: " < 0",
        pattern: r"(\w+) < 0 (?:and|&&) (\w+) >=? \w+",
        clues: &[Is("$2", r"^$1$")],
        problem: "`$1` cannot be both below 0 and too large. Join the two tests with \"or\".",
        fix: "",
    },
    Trap {
        id: "always-true",
        word: "0",
        pattern: r"(\w+) >= 0 (?:or|\|\|) (\w+) < \w+|0 <= \w+ < \w+ or 0 <= \w+ < .+",
        clues: &[Is("$2", r"^$1$")],
        problem: "One bound is enough to pass this test. Join the bounds with \"and\".",
        fix: "",
    },
    Trap {
        id: "one-corner-is-enough",
        word: "[0][0]",
        pattern: r"(\w+)\[0\]\[0\](?: [=!]==? [01])? (?:and|&&) \w+\[.*- ?1\]\[.*- ?1\](?: [=!]==? [01])?",
        clues: &[InStatement(r"^if[^\n]*\s*return -1"), Not(&Is("$0", r"== 0|!==? 1"))],
        problem: "This returns only if both corners are blocked, but one is enough. Join the two tests with \"or\".",
        fix: "",
    },
    Trap {
        id: "or-with-a-value",
        word: "==",
        pattern: r#"(\S+ ===?) \S+ (or|\|\|) (-?\d+|["']\w*["'])"#,
        clues: &[],
        problem: "`$3` is tested alone here, and is not compared with anything. Write `$1 $3`.",
        fix: "",
    },
    Trap {
        id: "same-on-both-sides",
        word: " ",
        pattern: r"(.+) (?:[=!]==?|[<>]=?|and|or|&&|\|\|) .+",
        clues: &[Node(has_equal_sides)],
        problem: "Both sides of `$0` are the same, so one may have a wrong name.",
        fix: "",
    },
    Trap {
        id: "remainder-comes-first",
        word: " % ",
        pattern: r"(.+ [-+]) (\w+) % (\w+)",
        clues: &[Any(&[Is("$2", r"^[19]$"), Declared("$2", r"[\[{( ]-1\b")])],
        problem: "`%` is worked out before `+` and `-`, so it applies only to `$2`.",
        fix: "($1 $2) % $3",
    },
    Trap {
        id: "digit-is-a-letter",
        word: "% 10",
        pattern: r"\((\w+)(\[\w+\]|\.charAt\(\w+\))? \+ .+\) % 10",
        clues: &[
            Any(&[
                Declared(
                    "$1",
                    r"\b$1: text|\b([sS]tring|char(\[\])?) $1\b|toCharArray|\[\]byte\(|split\(..\);?$",
                ),
                InFile(r"\b$1\.(slice|substring|substr)\(0, \w+\) \+"),
            ]),
            Not(&Is("$0", r"'0'|48")),
        ],
        problem: "`$1$2` is a character, and not the number that it shows. Convert it to a number before you add.",
        fix: "",
    },
    Trap {
        id: "key-with-no-separator",
        word: "",
        pattern: r#"`\$\{(\w+)\}\$\{(\w+)\}`|f["']\{(\w+)\}\{(\w+)\}["']|(?:(?:str|String|to_string)\((\w+)\)|["']{2} \+ (\w+)|(\w+) \+ ["']{2}) \+ (?:\w+\()?(\w+)\)?"#,
        clues: &[InFile(r"\[$1$3$5$6$7\](\?\.)?\[$2$4$8\]")],
        problem: "With nothing between the two numbers, 1 and 11 give the same key as 11 and 1. Put a comma between them.",
        fix: "",
    },
    Trap {
        id: "uneven-bounds",
        word: " <= 0",
        pattern: r"(\w+) <= 0",
        clues: &[InStatement(r"\w+ < 0"), InStatement(r"\b$1 >= ")],
        problem: "`$0` leaves out index 0, but the other bound on this line allows it.",
        fix: "$1 < 0",
    },
    Trap {
        id: "one-bound-is-enough",
        word: " >= ",
        pattern: r"(\w+) >= \w+ (?:and|&&) (\w+) >= \w+",
        clues: &[InStatement(r"\b$1 < 0 (or|\|\|) $2 < 0")],
        problem: "A cell is outside the grid even if only one of these is true. Join them with \"or\".",
        fix: "",
    },
    Trap {
        id: "key-is-a-sum",
        word: "",
        pattern: r"(\w+) [+*] (\w+)",
        clues: &[
            InStatement(
                r"^[^\n]*((?i:vis|seen)\w*\.\w+\($0\)|\bkey :?= $0;?$|$0 (not )?in (?i:vis|seen))",
            ),
            InFile(r"\[$1\]\[$2\]"),
            InFile(r"(?i)vis|seen"),
        ],
        problem: "Different cells have the same `$0`. Use a key that keeps `$1` and `$2` apart.",
        fix: "",
    },
];

fn has_equal_sides(syntax: &Syntax, node: syntax::Node) -> bool {
    // Two calls may give different values, as `pop() == pop()` does.
    let is_same =
        |left, right| syntax.text(left) == syntax.text(right) && !syntax.text(left).contains("()");
    syntax.is(node, Kind::Binary)
        && matches!(parts(node)[..], [left, right] if is_same(left, right))
}
