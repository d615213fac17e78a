//! The traps of Java.

use crate::traps::Clue::{Declared, InFile, InStatement, Is, Not};
use crate::traps::{Trap, common};

pub const TRAPS: &[&[Trap]] = &[OWN, common::LIKE_C, common::WITH_REFERENCES];

const OWN: &[Trap] = &[
    Trap {
        id: "same-object",
        word: " == ",
        pattern: r"(.+) == (.+)",
        clues: &[Declared("$1", r"\b$1: text|\bString\b[^=(\[<>]*\b$1\b"), Not(&Is("$2", r"null"))],
        problem: "`==` tests whether these are the same object, and equal strings need not be.",
        fix: "$1.equals($2)",
    },
    Trap {
        id: "same-object",
        word: " != ",
        pattern: r"(.+) != (.+)",
        clues: &[Declared("$1", r"\b$1: text|\bString\b[^=(\[<>]*\b$1\b"), Not(&Is("$2", r"null"))],
        problem: "`!=` tests whether these are the same object, and equal strings need not be.",
        fix: "!$1.equals($2)",
    },
    Trap {
        id: "same-object",
        word: " == ",
        pattern: r"((\w+)\.get\([^()]*\)) == (\w+\.get\([^()]*\))",
        clues: &[Declared("$2", r"(Integer|Long|String)>")],
        problem: "`==` tests whether these are the same object, and equal values need not be.",
        fix: "$1.equals($3)",
    },
    Trap {
        id: "array-to-text",
        word: ".toString()",
        pattern: r"(\w+)\.toString\(\)",
        clues: &[Declared("$1", r"char ?\[\] $1\b")],
        problem: "`toString()` of an array gives its address, and not its letters.",
        fix: "new String($1)",
    },
    Trap {
        id: "array-to-text",
        word: "Arrays.toString",
        pattern: r"Arrays\.toString\((\w+)\)",
        clues: &[
            Declared("$1", r"char ?\[\] $1\b"),
            Not(&InFile(r"sort\($1\)")),
            Not(&InStatement(r"print")),
        ],
        problem: "`$0` has brackets and commas between the letters.",
        fix: "new String($1)",
    },
    Trap {
        id: "array-as-key",
        word: "[]",
        pattern: r"(?:Hash)?(?:Set|Map)<\w+\[\][,>].*",
        clues: &[],
        problem: "An array equals only itself, so a new one is never found here. Use a List, a String or a number as the key.",
        fix: "",
    },
    Trap {
        id: "stored-without-copy",
        word: ".add(",
        pattern: r"(\w+)\.add\((\w+)\)",
        clues: &[InFile(r"\b$2\.(remove\($2\.size|removeLast)")],
        problem: common::STORED_WITHOUT_COPY,
        fix: "$1.add(new ArrayList<>($2))",
    },
    Trap {
        id: "static-state",
        word: "static ",
        pattern: r"(.*)static (.+ = .+;)",
        clues: &[
            Is("$2", r"= new (Array|Linked|Hash|Tree)\w+<.*>\(\);"),
            Not(&InFile(r"\.clear\(\)|static \{")),
        ],
        problem: "A static field keeps its items from one test to the next.",
        fix: "$1$2",
    },
    Trap {
        id: "replaces-every-letter",
        word: ".replace(",
        pattern: r"(\w+)\.replace\(\w+\.charAt\((\w+)\), (\w+)\)",
        clues: &[],
        problem: common::REPLACES_EVERY_LETTER,
        fix: "$1.substring(0, $2) + $3 + $1.substring($2 + 1)",
    },
    Trap {
        id: "result-not-used",
        word: ".",
        pattern: r"(\w+)\.((?:replace|substring|trim|concat|to\w+Case)\(.*\));",
        clues: &[Declared("$1", r"\b$1: text|\bString\b[^=(\[<>]*\b$1\b")],
        problem: "A String never changes, so this statement does nothing.",
        fix: "$1 = $1.$2;",
    },
    Trap {
        id: "letters-are-added",
        word: "'",
        pattern: r"(\w+\.substring\(.+\)) \+ (\((?:'a' \+ \w+|\w+ \+ 'a')\)) \+ (.+)",
        clues: &[],
        problem: "`$2` is an int, so its digits go into the string.",
        fix: "$1 + (char) $2 + $3",
    },
];
