//! Traps in a search with a queue, in every language.

use super::Clue::{InOutermostLoop, Is, Node, Not};
use super::Trap;
use crate::regex::pattern;
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, ancestors};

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
        id: "queues-the-old-item",
        word: "(",
        pattern: r"(?i:q|\w*queue|\w*level)\.(?:append|push|push_back|add|offer)\(+\[?(\w+)(?:, .+)?\]?\)+",
        clues: &[Node(follows_test_of_another_item)],
        problem: "The test above is about another variable, but this adds `$1`. Check that it is the new item.",
        fix: "",
    },
];

/// As in `if next not in seen: queue.append(word)`, where `next` is then used for nothing but marking.
fn follows_test_of_another_item(syntax: &Syntax, call: syntax::Node) -> bool {
    let Some(test) = ancestors(call).find(|&outer| syntax.is(outer, Kind::If)) else {
        return false;
    };
    let membership =
        pattern(r"^\(?!?(?:(\w+) (?:not )?in \w+|\w+\.(?:has|contains|count)\(&?(\w+)\))");
    let Some(tested) = membership
        .captures(syntax.field(test, "condition"))
        .and_then(|own| own.get(1).or(own.get(2)))
    else {
        return false;
    };
    let queues_it =
        pattern(&format!(r"(?i)\b(q|\w*(queue|level))\.\w+\(.*\b{}\b", tested.as_str()));
    let added = pattern(r"\(+\[?(\w+)")
        .captures(syntax.text(call))
        .map_or("", |own| own.get(1).map_or("", |name| name.as_str()));
    // The tested item is made from the added one.
    let is_source =
        pattern(&format!(r"\b{} = .*\b{added}\b", tested.as_str())).is_match(syntax.source);
    is_source && !queues_it.is_match(syntax.text(test))
}
