//! The traps of Rust.

use crate::traps::Clue::{Declared, InFile, InLoop, Is, Node, Not};
use crate::traps::{Trap, common};

pub const TRAPS: &[&[Trap]] = &[OWN, common::LIKE_C];

const OWN: &[Trap] = &[
    Trap {
        id: "alphabet-end",
        word: "..",
        pattern: r"(b?'[aA]')\.\.(b?'[zZ]')",
        clues: &[],
        problem: common::ALPHABET_END,
        fix: "$1..=$2",
    },
    Trap {
        id: "range-one-short",
        word: "..",
        pattern: r"(-1(?:i\w+)?|(\w+) - 1) ?\.\. ?(1|(\w+) \+ 1)",
        clues: &[Is("$2", r"^$4$")],
        problem: "`$0` does not include `$3`.",
        fix: "$1..=$3",
    },
    Trap {
        id: "declared-again",
        word: "let ",
        pattern: r"let (?:mut )?((\w+) = .+;)",
        clues: &[Is("$1", r"^$2 = $2 \+ 1;"), Node(|_, node| node.next_named_sibling().is_none())],
        problem: "`let` makes a new `$2`, and the outer one does not change.",
        fix: "$1",
    },
    Trap {
        id: "stack-for-queue",
        word: ".pop()",
        pattern: r"(\w+)\.pop\(\)",
        clues: &[
            common::SEEKS_A_DISTANCE,
            Declared("$1", r"(?i)vec[!:<]"),
            Not(&InFile(r"Heap|sort")),
        ],
        problem: "`$0` takes the newest item, so this is a stack, and the search is not breadth-first. Use a VecDeque and `pop_front`.",
        fix: "",
    },
    Trap {
        id: "stack-for-queue",
        word: ".pop_back()",
        pattern: r"(\w+)\.pop_back\(\)",
        clues: &[Not(&InFile(r"_front"))],
        problem: common::STACK_FOR_QUEUE,
        fix: "$1.pop_front()",
    },
    Trap {
        id: "list-overwritten",
        word: "vec![",
        pattern: r"(\w+)\.insert\((.+), vec!\[(.+)\]\)",
        clues: &[
            InLoop(r""),
            Not(&InFile(r"\b$1\.(get_mut|entry|contains_key)")),
            Not(&Is("$3", r";")),
        ],
        problem: common::LIST_OVERWRITTEN,
        fix: "$1.entry($2).or_default().push($3)",
    },
    Trap {
        id: "largest-first",
        word: "BinaryHeap",
        pattern: r"BinaryHeap::(?:new|from)\(.*\)",
        clues: &[InFile(r"\b(dist|cost)"), Not(&InFile(r"Reverse|impl Ord|\( ?-"))],
        problem: "A `BinaryHeap` gives its largest item first. Put each item in `Reverse(…)`.",
        fix: "",
    },
    Trap {
        id: "bound-allows-length",
        word: "..=",
        pattern: r"0\.\.=(\w+)\.len\(\)",
        clues: &[InLoop(r"(?s)^for (\w+) in $0.*\b$1\[\w+\]"), Not(&InLoop(r" - 1\]|< $1\.len"))],
        problem: "`$0` goes one past the last index.",
        fix: "0..$1.len()",
    },
];
