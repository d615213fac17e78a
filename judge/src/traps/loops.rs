//! Traps in a loop, in every language.

use super::Clue::{InLoop, Is, Named, Node, Not};
use super::{Trap, Variable};
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, ancestors, contains, parts};

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "break-for-continue",
        word: "break",
        pattern: r"(?s)if ?\(?\(?((?:\w+ in )?(?i:vis|seen|used|taken)\w*(?:\[\w+\]|\.\w+\(&?\w+\))?)\)?:?\s*\{?\s*break;?\s*\}?",
        clues: &[InLoop(r"^for")],
        problem: "`break` ends the whole loop at the first item that was seen, so the later ones are never tried. Write `continue`.",
        fix: "",
    },
    Trap {
        id: "loop-runs-once",
        word: "",
        pattern: r"(return|break)\b.*",
        clues: &[Node(ends_every_round), Not(&InLoop(r"\bcontinue\b"))],
        problem: "Every round of the loop ends with `$1`, so there is no second round. Check whether this line belongs after the loop.",
        fix: "",
    },
    Trap {
        id: "first-call-is-returned",
        word: "return ",
        pattern: r"return (?:self\.|this\.|Self::)?(\w+)\(.*\);?",
        clues: &[InLoop(r"^for"), Node(returns_a_recursive_call)],
        problem: "This returns what the first call of `$1` gives, even if that call finds nothing, so the other items are never tried. Test the result first.",
        fix: "",
    },
    Trap {
        id: "changed-while-read",
        word: ".",
        pattern: r"(\w+)\.(?:remove|discard|pop|splice|erase)\(.+\)",
        clues: &[
            InLoop(r"^for[^\n]*( in | of |: ?|enumerate\(| < )$1(\.length;|\.size\(\);|\)?:|\))"),
            Not(&InLoop(r"$0;?\s*(break|return)|--|-= 1|= $0|\.poll|\.shift")),
        ],
        problem: "The loop reads `$1` while this removes from it, so it can skip items or crash. Loop over a copy.",
        fix: "",
    },
    Trap {
        id: "count-not-reset",
        word: " 1",
        pattern: r"(\w+) [=!]==? 1",
        clues: &[Named("$1", counts_across_rounds)],
        problem: "`$1` is not set to 0 again in this loop, so it also counts the earlier rounds. Declare it inside the loop.",
        fix: "",
    },
    Trap {
        id: "other-counter",
        word: "for",
        pattern: r"(?s)for ?\(?(?:\w+ )?(\w+) :?= [^;,\n]+; (\w+) <[^;]+; (?:\+\+(\w+)|(\w+)\+\+)[) ].*",
        clues: &[
            Not(&Is("$2 $3$4", r"^$1 $1$")),
            Not(&Is("$0", r"(?s)\)[^)].*(\b$2(\+\+| \+?= )|\+\+$2\b)")),
        ],
        problem: "This loop declares `$1`, tests `$2` and raises `$3$4`. They are usually one variable.",
        fix: "",
    },
];

/// Whether this statement is the last of a loop's body, or ends both branches of an `if` that is.
fn ends_every_round<'a>(syntax: &Syntax, exit: syntax::Node<'a>) -> bool {
    let is_exit = |node| syntax.is(node, Kind::Return) || syntax.is(node, Kind::LoopExit);
    let Some(body) = syntax.loop_around(exit).and_then(|own| own.child_by_field_name("body"))
    else {
        return false;
    };
    let leaves =
        |branch| last_nodes(branch).take_while(|&own| !syntax.is(own, Kind::If)).any(is_exit);
    let always_leaves = |node: syntax::Node<'a>| match node.child_by_field_name("consequence") {
        Some(first) => {
            leaves(first)
                && node
                    .child_by_field_name("alternative")
                    .is_some_and(|own| !syntax.is(own, Kind::ElseIf))
        }
        None => {
            ![Kind::Loop, Kind::Switch].into_iter().any(|kind| syntax.is(node, kind))
                && !node.kind().starts_with("try")
        }
    };
    // `for item in items: return item` is a way to get one item.
    is_exit(exit)
        && syntax.text(body).trim_matches(['{', '}', ';', ' ', '\t', '\n'])
            != syntax.text(exit).trim_end_matches(';')
        && last_nodes(body).take_while(|&node| always_leaves(node)).any(|node| node == exit)
}

/// A node, its last part, the last part of that, and so on.
fn last_nodes(node: syntax::Node) -> impl Iterator<Item = syntax::Node> {
    std::iter::successors(Some(node), |&outer| parts(outer).pop())
}

fn returns_a_recursive_call(syntax: &Syntax, statement: syntax::Node) -> bool {
    let function = ancestors(statement).find(|&outer| syntax.is(outer, Kind::Function));
    let name = function.and_then(|own| syntax.name_of_function(own));
    syntax.loop_around(statement).is_some()
        && name
            .is_some_and(|own| syntax.text(statement).contains(&format!("{}(", syntax.text(own))))
}

/// Its only writes are one before the loop that tests it, and one in a loop inside that loop.
fn counts_across_rounds(count: &Variable) -> bool {
    let (syntax, test) = (count.syntax, count.matched);
    let (Some(round), &[first, raised]) = (syntax.loop_around(test), &count.writes()[..]) else {
        return false;
    };
    let is_inner = |own| own != round && contains(round, own);
    syntax.text(syntax.statement_of(first)).contains("= 0")
        && !contains(round, first)
        && syntax.loop_around(raised).is_some_and(is_inner)
}
