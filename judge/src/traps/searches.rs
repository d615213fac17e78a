//! Traps in a search with a queue, in every language.

use super::Clue::{
    self, Any, Declared, InFile, InLoop, InOutermostLoop, InStatement, Is, Named, Not,
};
use super::{Trap, Variable};
use crate::regex::pattern;
use crate::syntax::grammar::Kind;
use crate::syntax::{ancestors, contains};

/// Code that takes the next item from a queue or a heap.
const TAKES: &str = r"\.(popleft|shift|poll|pollFirst|remove|removeFirst|pop_front|front|top|dequeue)\(\)|\.pop\(0\)|heappop\(|\b(q|\w*[qQ]ueue)\[(0|head)\]";

/// `$2` is the item that is being expanded: it came from the queue, or from the loop over a level.
const IS_THE_OLD_ITEM: Clue = Any(&[
    Declared("$2", TAKES),
    Declared("$2", r"^for.*\b$2( in| of| ?:| := range) (?i:q|\w*(queue|level|layer|frontier))\b"),
]);

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "never-marked",
        word: "",
        pattern: r"(?:.+ in |!)?((?i:vis|seen)\w*)(?:\.(?:contains|has|count)\w*\(.+\)|\[.+\])?",
        clues: &[
            Is("$0", r"\W"),
            InOutermostLoop(r"(?s)^(while|for len).*(\.(pop|poll|shift)|\[1:\])"),
            Not(&InOutermostLoop(
                r"&mut $1|\b$1( :=|\.(add|insert|put|set|update|emplace|push|append|extend|entry|fill)|\[.+\] ?([|+]?=[^=]|\+\+)| ?\|?=[^=]| ?[,)])",
            )),
        ],
        problem: "This loop tests `$1`, but never adds to it. Mark each item when it enters the queue.",
        fix: "",
    },
    Trap {
        id: "taken-value-changed",
        word: "",
        pattern: r"(\w+)(?:\+\+| \+= .+|(?:, \w+)? = (.+))",
        clues: &[
            InLoop(r"^for"),
            Declared("$1", TAKES),
            Not(&InLoop(TAKES)),
            Is("$0", r"\+[+=]|= .*\b$1\b.* \+ "),
            Named("$1", is_declared_outside_the_loop),
        ],
        problem: "`$1` came from the queue, and this changes it for every later neighbour too. Give the new value a name of its own.",
        fix: "",
    },
    Trap {
        id: "counts-each-item",
        word: "+",
        pattern: r"(\w+)(?:\+\+| \+= 1)|\+\+(\w+)",
        clues: &[InOutermostLoop(r"return $1$2\b"), Named("$1$2", rises_for_each_item)],
        problem: "`$1$2` goes up for each item that leaves the queue. To count steps, it must go up once for each level.",
        fix: "",
    },
    Trap {
        id: "distance-not-raised",
        word: ", ",
        pattern: r".*\.(?:append|push|push_back|emplace|add|offer)\(.+, (?:\w+: )?(\w+) ?[\])}]+",
        clues: &[
            Declared("$1", TAKES),
            InOutermostLoop(r"return $1\b"),
            Not(&InOutermostLoop(r"\b$1( \+|\+\+| = )|\+ ?$1\b")),
        ],
        problem: "The new item gets the same `$1` as the item that it came from. Add 1 for the step.",
        fix: "",
    },
    Trap {
        id: "zero-means-new",
        word: "",
        pattern: r"(?:not |!)(\w+)(?:\.get\(\w+\)|\[\w+\])|(\w+)\[\w+\] ===? 0",
        clues: &[
            InFile(r#"\b$1$2(\.set\(\w+, 0\)|\[\S+\] = 0| :?= .*[\w"](:|,) 0[\]}])"#),
            InLoop(r"\b$1$2(\[\w+\] =|\.set\(\w+,) .* \+ 1"),
        ],
        problem: "The distance of the start is 0, so `$0` treats the start as not visited. Test whether the key is there.",
        fix: "",
    },
    Trap {
        id: "queues-the-old-item",
        word: "(",
        pattern: r"((?i:q|\w*(?:queue|level|layer|next)))\.(?:append|push|push_back|add|offer)\(+[\[{]?(\w+)(?:, \w+ \+ 1)?[\]}]?\)+",
        clues: &[
            IS_THE_OLD_ITEM,
            InLoop(r"^for"),
            Named("$2", is_declared_outside_the_loop),
            Not(&InOutermostLoop(r"\b$2\[\w+\] = |& ?\w+ ?: $2")),
        ],
        problem: "This adds `$2`, which is the item that is being expanded. Add its neighbour.",
        fix: "",
    },
    Trap {
        id: "marks-another-item",
        word: "(",
        pattern: r"(\w+)\.(?:add|insert)\(&?(\w+)(?:\.clone\(\))?\)",
        clues: &[
            InLoop(r"^for"),
            Not(&InLoop(TAKES)),
            Any(&[InOutermostLoop(TAKES), Named("$2", is_declared_outside_the_loop)]),
            InLoop(r"if .*\w (not )?in $1\b|\b$1\.(has|contains|count)\(&?\w+\)"),
            Not(&InFile(r"\b$2 (not )?in $1\b|\b$1\.(has|contains|count|find)\(&?$2\)")),
            Not(&InStatement(r"^if")),
        ],
        problem: "This adds `$2` to `$1`, but the loop looks for another variable in `$1`. Test and mark the same item.",
        fix: "",
    },
];

fn is_declared_outside_the_loop(variable: &Variable) -> bool {
    let round = variable.syntax.loop_around(variable.matched);
    round.is_some_and(|own| !contains(own, variable.uses[0]))
}

/// Whether each round of the loop that takes from the queue raises the count, and does not declare it.
fn rises_for_each_item(count: &Variable) -> bool {
    let syntax = count.syntax;
    let Some(round) = syntax.loop_around(count.matched) else { return false };
    let Some(taken) = pattern(TAKES).find(syntax.text(round)) else { return false };
    let at = round.start_byte() + taken.start();
    let taking =
        round.descendant_for_byte_range(at, at + 1).and_then(|own| syntax.loop_around(own));
    let mut outers = ancestors(count.matched).take_while(|&outer| outer != round);
    taking == Some(round)
        && !contains(round, count.uses[0])
        && !outers.any(|outer| syntax.is(outer, Kind::If))
        && !syntax.text(round).contains("heappop")
}
