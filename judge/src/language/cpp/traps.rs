//! The traps of C++.

use crate::syntax::grammar::Kind;
use crate::traps::Clue::{Any, InFile, InLoop, InOutermostLoop, InStatement, Is, Node, Not};
use crate::traps::{Trap, common};

pub const TRAPS: &[&[Trap]] = &[OWN, common::LIKE_C];

const OWN: &[Trap] = &[
    Trap {
        id: "dangling-reference",
        word: "&",
        pattern: r"(?:const )?([\w:<>, ]*[\w>]) ?& ?([\w\[].*)",
        clues: &[Is("$2", r"= \w+\.(front|top)\(\);"), InLoop(r"$0\s*\w+\.pop(_front)?\(\)")],
        problem: "This refers to an item that `pop` then destroys.",
        fix: "$1 $2",
    },
    Trap {
        id: "never-popped",
        word: "()",
        pattern: r"(.*\b(\w+)\.(?:front|top)\(\).*;)",
        clues: &[
            InLoop(r"^while ?\(!?$2\.(empty|size)"),
            Not(&InOutermostLoop(r"\b$2\.(pop|erase)")),
        ],
        problem: common::NEVER_POPPED,
        fix: "$1 $2.pop();",
    },
    Trap {
        id: "static-state",
        word: "static ",
        pattern: r"static (.+;)",
        clues: &[
            Is("$1", r"^(std::)?(vector|queue|\w*set|\w*map)<.*> \w+;"),
            Not(&InFile(r"\.(clear|assign|empty)\(")),
        ],
        problem: "A static variable keeps its items from one test to the next.",
        fix: "$1",
    },
    Trap {
        id: "largest-first",
        word: "priority_queue<",
        pattern: r"priority_queue<([^,]+|pair<[^>]+>)>",
        clues: &[InFile(r"\b(dist|cost)"), Not(&InFile(r"operator ?<|[({] ?-"))],
        problem: "A `priority_queue` gives its largest item first.",
        fix: "priority_queue<$1, vector<$1>, greater<>>",
    },
    Trap {
        id: "no-first-value",
        word: ";",
        pattern: r"((?:int|bool|long long) (\w+)(?:\[\w+\])*);",
        clues: &[
            Node(|syntax, node| syntax.has_kind_of_parent(node, Kind::Block)),
            Not(&InFile(
                r"(memset|fill|iota)\w*\(\W*$2|\b$2(\[[^;]+\])? = [^t]|[&,(] ?$2[,)]|>> $2",
            )),
        ],
        problem: "`$2` starts with an unknown value, and not with 0.",
        fix: "$1 = {};",
    },
    Trap {
        id: "passed-by-value",
        word: "<",
        pattern: r"((?:std::)?(?:vector|\w*set|\w*map)<.+>) (\w+)",
        clues: &[
            Node(|_, node| node.kind() == "parameter_declaration"),
            Any(&[
                Is("$2", r"(?i)^(vis|seen|used|ans|res|memo)"),
                InStatement(r"(?s)^void.*\b$2\[\w+\]\[\w+\] = "),
            ]),
            Not(&InFile(r"return $2\b|push_back\($2\)")),
        ],
        problem: "The function gets a copy of `$2`, so the caller does not see its changes.",
        fix: "$1& $2",
    },
    Trap {
        id: "stack-for-queue",
        word: "stack<",
        pattern: r"(?:std::)?stack<.+> (\w+);",
        clues: &[Is("$1", r"(?i)^(q|\w*queue)$")],
        problem: "A stack gives the newest item first, so the search is not breadth-first. Use a `queue`.",
        fix: "",
    },
    Trap {
        id: "reference-for-copy",
        word: "&",
        pattern: r"(?:char|auto) ?& ?(\w+) = (\w+\[\w+\]);",
        clues: &[InLoop(r"$2 = $1;")],
        problem: "`$1` is another name for `$2`, so it changes too, and cannot restore it.",
        fix: "char $1 = $2;",
    },
];
