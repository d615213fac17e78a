//! Traps in code that changes or compares the letters of a word, in every language.

use std::collections::HashSet;

use super::Clue::{Any, InLoop, InOutermostLoop, Is, Named, Node, Not};
use super::{Trap, Variable};
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, contains};

/// The first line of a loop that tries each letter.
const OVER_LETTERS: &str =
    r#"^[^\n]*('a'|\b97\b|\b26\b|(?i:lowercase|letters|alphabet|abcd|\b[ACGT]{4}\b)|['"]A['"], )"#;
/// Code that replaces or compares the letter at the position `$1`.
const USES_POSITION: &str = r"(\[:$1\]|\(0, $1\)) \+|\[\.\.$1\]|\[$1\] = (\w+|.*('a'|97|'0').*);?\n|setCharAt\($1,|\w(\[$1\]|\.charAt\($1\)) !==? \w+(\[$1\]|\.charAt\($1\))";

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "letter-missing",
        word: "abc",
        pattern: r#"b?["'][a-z]{20,26}["']"#,
        clues: &[Node(|syntax, text| letters(syntax, text).len() < 26)],
        problem: "This alphabet does not have all 26 letters.",
        fix: "",
    },
    Trap {
        id: "letter-missing",
        word: "C",
        pattern: r#"b?["'][ACGTU]{3,4}["']|[\[{(](?:b?["'][ACGTU]["'](?:, )?){3,4}[\]})]"#,
        clues: &[Node(|syntax, table| {
            letters(syntax, table) != HashSet::from_iter("ACGT".chars())
        })],
        problem: "A gene is made of the four letters A, C, G and T, and this does not have them all.",
        fix: "",
    },
    Trap {
        id: "letter-not-restored",
        word: "",
        pattern: r"(\w+)(?:\[(\w+)\] = |\.setCharAt\((\w+), )[^\[]+",
        clues: &[
            InLoop(OVER_LETTERS),
            Named("$2$3", belongs_to_the_loop_over_positions),
            Named("$1", is_changed_and_not_restored),
        ],
        problem: "This changes one letter of `$1`, and nothing puts the old letter back before the next position. Restore it after the loop over the letters.",
        fix: "",
    },
    Trap {
        id: "position-left-out",
        word: "for",
        pattern: r"(?s)for ?\(?(?:\w+ )?(\w+)(?: :?= 1; \w+ < | :?= 0; \w+ < \S+ - 1;| in range\((?:1, \S+|\S+ - 1)\):| in 1\.\.\w| in 0\.\.\S+ - 1 ).*",
        clues: &[
            Is("$0", r"^[^\n]*(len\(|\.length|\.size\(|\bL\b)"),
            Is("$0", USES_POSITION),
            Not(&Is("$0", r"\b$1 - |[-+] $1\b|\[$1 \+ \d\]|\b$1 \+ 2")),
            Any(&[
                Is("$0", r"!==? \w+(\[|\.charAt)"),
                Is(
                    "$0",
                    r#"(?i)'a'|\b(97|26)\b|lowercase|letters|alphabet|abcd|acgt|["'][*_.]["']"#,
                ),
            ]),
        ],
        problem: "This loop leaves out the first or the last position of the word.",
        fix: "",
    },
    Trap {
        id: "position-left-out",
        word: "for",
        pattern: r"(?s)for ?\(?(?:\w+ )?(\w+)(?: :?= 0; \w+ < | in range\(| in 0\.\.)([37])\b.*",
        clues: &[
            Is("$0", USES_POSITION),
            Is("$2 $0", r"(?s)^3.*(% 10|'9')|^7.*\b[ACGT]{4}\b|^7.*'A', "),
        ],
        problem: "This loop has only $2 positions, but a lock has 4 wheels and a gene has 8 letters.",
        fix: "",
    },
    Trap {
        id: "wrong-first-letter",
        word: "6",
        pattern: r"(?:(96|65) \+ (\w+)|(\w+) \+ (96|65))",
        clues: &[
            InLoop(r"^for[^\n]*(range\(26\)|= 0; \w+ < 26|in 0\.\.26)"),
            InOutermostLoop(r"(\[:\w+\]|\(0, \w+\)) \+|\.join\("),
        ],
        problem: "The code of `a` is 97, and not $1$4.",
        fix: "97 + $2$3",
    },
];

fn letters(syntax: &Syntax, node: syntax::Node) -> HashSet<char> {
    // `b` makes bytes of a text in Rust and Python.
    let text = syntax.text(node).replace("b'", "").replace("b\"", "");
    text.chars().filter(char::is_ascii_alphabetic).collect()
}

fn belongs_to_the_loop_over_positions(position: &Variable) -> bool {
    let syntax = position.syntax;
    let positions = syntax.loop_around(position.matched).and_then(|own| syntax.loop_around(own));
    let body = positions.and_then(|own| own.child_by_field_name("body"));
    let is_in_header = |&name: &syntax::Node| {
        syntax.loop_around(name) == positions && body.is_some_and(|own| !contains(own, name))
    };
    position.uses.iter().any(is_in_header)
}

/// The loop over the positions neither makes the word anew, nor has a second write to it.
fn is_changed_and_not_restored(word: &Variable) -> bool {
    let syntax = word.syntax;
    let letters = syntax.loop_around(word.matched);
    let Some(positions) = letters.and_then(|own| syntax.loop_around(own)) else { return false };
    let changes_it = |name: &&syntax::Node| {
        let is_item = |own| syntax.is(own, Kind::Index) && syntax.is_written(own);
        syntax.is_written(**name)
            || name
                .parent()
                .is_some_and(|own| is_item(own) || syntax.text(own).contains(".setCharAt("))
    };
    let inside = Vec::from_iter(word.uses.iter().filter(|&&name| contains(positions, name)));
    let is_used_whole = inside.iter().any(|&&name| !syntax.has_kind_of_parent(name, Kind::Index));
    is_used_whole && inside.into_iter().filter(changes_it).count() == 1
}
