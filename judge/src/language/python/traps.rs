//! The traps of Python.

use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{self, Syntax, ancestors, contains};
use crate::traps::Clue::{
    Any, Declared, InFile, InLoop, InOutermostLoop, InStatement, Is, Named, Node, Not,
};
use crate::traps::{Trap, Variable, common};

pub const TRAPS: &[&[Trap]] = &[OWN, common::WITH_REFERENCES];

const OWN: &[Trap] = &[
    Trap {
        id: "shared-rows",
        word: "*",
        pattern: r"\[(.+)\] ?\* ?(.+)",
        clues: &[Is("$1", r"^(\[.*\]( ?\* ?.+)?|\{\}|set\(\)|deque\(\))$")],
        problem: "`$0` makes many references to one row.",
        fix: "[$1 for _ in range($2)]",
    },
    Trap {
        id: "shared-rows",
        word: "fromkeys",
        pattern: r"\S+\.fromkeys\((.+), (.+)\)",
        clues: &[Is("$2", r"^(\[\]|\{\}|set\(\))$")],
        problem: "`$0` gives every key the same `$2`.",
        fix: "{key: $2 for key in $1}",
    },
    Trap {
        id: "stored-without-copy",
        word: ".append(",
        pattern: r"(\S+)\.append\((\w+)\)",
        clues: &[
            InFile(r"(?s)\b$2\.append\(.*\b$2\.pop\(\)|\b$2\.pop\(\).*\b$2\.append\("),
            Not(&InFile(r"(?s)\n\s+$2 = .*\n\s+$2 = ")),
        ],
        problem: common::STORED_WITHOUT_COPY,
        fix: "$1.append($2[:])",
    },
    Trap {
        id: "mutable-default",
        word: "=",
        pattern: r"(\w+)(?:: [^=]+)? ?= ?(\[\]|\{\}|set\(\))",
        clues: &[Node(|_, node| node.kind().ends_with("default_parameter"))],
        problem: "The default `$2` is made only once, so `$1` keeps its items from one call to the next. Make the default None.",
        fix: "",
    },
    Trap {
        id: "text-as-collection",
        word: "(",
        pattern: r"(deque|set)\((\w+)\)",
        clues: &[
            Declared("$2", r"\b$2: text"),
            InStatement(r"(?i)^(\w*, )*(vis\w*|seen|q|\w*queue|level|layer|cur\w*|front\w*)\b"),
        ],
        problem: "`$0` has the single letters of `$2`, and not the whole word.",
        fix: "$1([$2])",
    },
    Trap {
        id: "text-as-collection",
        word: "deque((",
        pattern: r"deque\((\([^()]+, [^()]+\))\)",
        clues: &[InFile(r"\w, \w+ = \w+\.popleft")],
        problem: "`$0` has each value as an item of its own, and not one tuple.",
        fix: "deque([$1])",
    },
    Trap {
        id: "returns-none",
        word: ".reverse()",
        pattern: r"(.+)\.reverse\(\)",
        clues: &[Node(is_used_as_value)],
        problem: "`reverse()` changes the list, and returns None.",
        fix: "$1[::-1]",
    },
    Trap {
        id: "returns-none",
        word: ".sort(",
        pattern: r"(\w+)\.sort\(\)",
        clues: &[Node(is_used_as_value)],
        problem: "`sort()` changes the list, and returns None.",
        fix: "sorted($1)",
    },
    Trap {
        id: "returns-none",
        word: ".append(",
        pattern: r"(\w+)\.append\((\w+)\)",
        clues: &[Node(is_used_as_value)],
        problem: "`append()` changes the list, and returns None.",
        fix: "$1 + [$2]",
    },
    Trap {
        id: "queue-is-always-true",
        word: "while ",
        pattern: r"(?s)while (\w+):.*",
        clues: &[Declared("$1", r"Queue\(")],
        problem: "A `Queue` is true even when it is empty, so `get()` will wait for ever. Test `not $1.empty()`.",
        fix: "",
    },
    Trap {
        id: "no-lower-bound",
        word: " and ",
        pattern: r".*\b(\w+) < \S+ and .*\[(\w+)\].*",
        clues: &[
            InStatement(r"\[$1\]"),
            InFile(r"[(\[ ]-1, ?-?[01]|, ?-1[\])]|\w ?- ?1,"),
            Not(&InFile(r"\b0 ?<|-1 ?<|[<>]=? ?0|> ?-1|in range\(\w+\) and")),
        ],
        problem: "Nothing tests that `$1` is at least 0, and in Python the index -1 is the last item. Test `0 <= $1` too.",
        fix: "",
    },
    Trap {
        id: "alphabet-end",
        word: "range(",
        pattern: r"range\((97|ord\(.a.\)), ?(122|ord\(.z.\))\)",
        clues: &[],
        problem: common::ALPHABET_END,
        fix: "range($1, $2 + 1)",
    },
    Trap {
        id: "range-one-short",
        word: "range(-1",
        pattern: r"range\(-1, ?1\)",
        clues: &[],
        problem: "`$0` has -1 and 0, but not 1.",
        fix: "range(-1, 2)",
    },
    Trap {
        id: "replaces-every-letter",
        word: ".replace(",
        pattern: r"(\w+)\.replace\(\w+\[(\w+)\], (\w+)(?:, 1)?\)",
        clues: &[],
        problem: common::REPLACES_EVERY_LETTER,
        fix: "$1[:$2] + $3 + $1[$2 + 1:]",
    },
    Trap {
        id: "stack-for-queue",
        word: ".pop()",
        pattern: r"(.+)\.pop\(\)",
        clues: &[
            common::SEEKS_A_DISTANCE,
            Not(&InFile(r"popleft|appendleft|insert\(0|$1\[-1\]")),
            Declared("$1", r"deque"),
        ],
        problem: common::STACK_FOR_QUEUE,
        fix: "$1.popleft()",
    },
    Trap {
        id: "stack-for-queue",
        word: ".pop()",
        pattern: r"(.+)\.pop\(\)",
        clues: &[common::SEEKS_A_DISTANCE, Not(&InFile(r"deque|insert\(0|$1\[-1\]|sort"))],
        problem: common::STACK_FOR_QUEUE,
        fix: "$1.pop(0)",
    },
    Trap {
        id: "append-to-heap",
        word: ".append(",
        pattern: r"(\S+)\.append\((.+)\)",
        clues: &[InOutermostLoop(r"heappop\($1\)"), Not(&InOutermostLoop(r"heapify"))],
        problem: "`append` does not keep `$1` in the order of a heap.",
        fix: "heappush($1, $2)",
    },
    Trap {
        id: "method-not-called",
        word: ".pop",
        pattern: r"(\w+\.(?:pop|popleft))",
        clues: &[
            Node(|syntax, node| !syntax.has_role(node, Role::Callee)),
            InStatement(r"^\w+(, \w+)+ = $1$|^(word|node|cur\w*) = $1$"),
        ],
        problem: "With no brackets, `$1` is the method itself, and is not called.",
        fix: "$1()",
    },
    Trap {
        id: "one-list-for-two",
        word: "= [",
        pattern: r"(\w+) = (\w+) = (\[.*)",
        clues: &[],
        problem: "`$1` and `$2` are two names for one list.",
        fix: "$1, $2 = $3, $3",
    },
    Trap {
        id: "same-object",
        word: " is ",
        pattern: r"(\w+) is (\w+)",
        clues: &[Declared("$2", r"\b$2: text")],
        problem: "`is` tests whether two strings are the same object, and equal strings need not be.",
        fix: "$1 == $2",
    },
    Trap {
        id: "list-overwritten",
        word: "] = [",
        pattern: r"(\w+)(\[.+\]) = \[(\w+)\]",
        clues: &[
            Declared("$1", r"defaultdict\(list\)"),
            InLoop(r""),
            Not(&InFile(r"\b$1\[.+\]\.append")),
        ],
        problem: common::LIST_OVERWRITTEN,
        fix: "$1$2.append($3)",
    },
    Trap {
        id: "letter-is-inserted",
        word: "[:",
        pattern: r"(\w+)\[:(\w+)\] \+ (.+) \+ \w+\[\w+:\]",
        clues: &[Is("$0", r"\+ $1\[$2:\]$"), Not(&InFile(r"len\($1\) ?\+ ?1"))],
        problem: "This keeps the letter at `$2`, so it inserts and does not replace.",
        fix: "$1[:$2] + $3 + $1[$2 + 1:]",
    },
    Trap {
        id: "alphabet-end",
        word: "range(25)",
        pattern: r"range\(25\)",
        clues: &[InLoop(r"chr\(")],
        problem: common::ONLY_25_LETTERS,
        fix: "range(26)",
    },
    Trap {
        id: "text-as-collection",
        word: "(",
        pattern: r#"(deque|set)\((["']\w\w+["'])\)"#,
        clues: &[InStatement(
            r"(?i)^(\w*, )*(vis\w*|seen|q|\w*queue|level|layer|cur\w*|front\w*)\b",
        )],
        problem: "`$0` has the single letters of `$2`, and not the whole word.",
        fix: "$1([$2])",
    },
    Trap {
        id: "text-as-collection",
        word: "",
        pattern: r"(\w+)(?: \+= |\.extend\(|\.update\()(\w+)\)?",
        clues: &[
            Declared("$1", r"= (\[|set\(|deque\(|\{\w+\})"),
            Declared("$2", r"\b$2: text|\b$2 = (\w+\[:\w+\] \+ \w+ \+|..\.join\()"),
            InOutermostLoop(r"popleft|\.pop\("),
        ],
        problem: common::LETTERS_AS_ITEMS,
        fix: "",
    },
    Trap {
        id: "missing-nonlocal",
        word: " = ",
        pattern: r"(\w+) = .+",
        clues: &[Named("$1", hides_an_outer_variable)],
        problem: "This makes a new `$1` inside the inner function, and the outer one does not change. Write `nonlocal $1` first.",
        fix: "",
    },
    Trap {
        id: "list-for-text",
        word: "",
        pattern: r"(\w+) (?:==|!=) (\w+)",
        clues: &[Declared("$2", r"\b$2: text"), Declared("$1", r"\b$1 = (list\(|\[|int\()")],
        problem: "`$2` is a string and `$1` is not, so they are never equal. Make a string of `$1` first.",
        fix: "",
    },
    Trap {
        id: "array-to-text",
        word: "str(",
        pattern: r"str\((\w+)\)",
        clues: &[Declared("$1", r"\b$1 = list\("), Not(&InStatement(r"print"))],
        problem: "`$0` has brackets, quotes and commas between the letters.",
        fix: "\"\".join($1)",
    },
    Trap {
        id: "result-not-used",
        word: "(",
        pattern: r"(\w+)\.(replace|strip|lower|upper|union|difference|intersection)\(.*\)",
        clues: &[InStatement(r"^$0$")],
        problem: common::RESULT_NOT_USED,
        fix: "$1 = $0",
    },
    Trap {
        id: "returns-none",
        word: ".add(",
        pattern: r"(\w+)\.add\((\w+)\)",
        clues: &[Node(is_used_as_value), Declared("$1", r"= (set\(|\{)")],
        problem: "`add()` changes the set, and returns None.",
        fix: "$1 | {$2}",
    },
    Trap {
        id: "heap-order",
        word: "heappush(",
        pattern: r"(?:heapq\.)?heappush\((\w+), [(\[](\w+), ([^,]+)[)\]]\)",
        clues: &[
            Any(&[
                Declared("$2", r"\b$2 = (\w+\[:\w+\] \+|..\.join\()"),
                Is("$2", r"(?i)^(word|node|nei\w*|nxt|v)$"),
            ]),
            Not(&Is("$3", r"^\w$")),
        ],
        problem: "A heap orders its items by their first value, which is `$2` here. Put the cost first, also where you pop.",
        fix: "",
    },
    Trap {
        id: "list-overwritten",
        word: "] = [",
        pattern: r"(\w+)\[(\w+)\] = \[(\w+)\]",
        clues: &[
            Declared("$1", r"= (\{\}|dict\(\))"),
            InLoop(r"^for"),
            Not(&InLoop(r"\bif\b")),
            Not(&InFile(r"\b$1(\[.+\]\.append|\.setdefault)")),
        ],
        problem: common::LIST_OVERWRITTEN,
        fix: "$1.setdefault($2, []).append($3)",
    },
    Trap {
        id: "list-overwritten",
        word: "] = ",
        pattern: r"(\w+\[\w+\]) = (?:\[\]|set\(\))",
        clues: &[InLoop(r"$0\s+$1\.(append|add)\("), Not(&InLoop(r"\bif\b[^\n]*\s+$0"))],
        problem: common::LIST_EMPTIED,
        fix: "",
    },
    Trap {
        id: "wrong-slices",
        word: "[:",
        pattern: r"(\w+)\[:(\w+)( [-+] 1)?\] \+ (\w+) \+ \w+\[(\w+ \+ [12]):\]",
        clues: &[Is("$3|$5", r"^( . 1\|$2 \+ 1|\|$2 \+ 2)$")],
        problem: "These two parts do not leave out exactly the letter at `$2`.",
        fix: "$1[:$2] + $4 + $1[$2 + 1:]",
    },
    Trap {
        id: "range-one-short",
        word: "range(",
        pattern: r"range\((\w+) - 1, (\w+) \+ 1\)",
        clues: &[Is("$2", r"^$1$")],
        problem: "`$0` does not include `$1 + 1`.",
        fix: "range($1 - 1, $1 + 2)",
    },
    Trap {
        id: "or-with-a-value",
        word: " in ",
        pattern: r"(\w+) (or|and) (\w+) (not in|in) (\w+)",
        clues: &[Declared("$1", r"\b$1: text")],
        problem: "This tests only that `$1` is not empty, and does not look for it in `$5`.",
        fix: "$1 $4 $5 $2 $3 $4 $5",
    },
    Trap {
        id: "joined-by-commas",
        word: ".join(",
        pattern: r#"["'][ ,]["']\.join\((\w+)\)"#,
        clues: &[Declared("$1", r"\b$1 = list\(\w+\)$"), InFile(r"\b$1\[\w+\] = ")],
        problem: "This puts a separator between the letters.",
        fix: "\"\".join($1)",
    },
    Trap {
        id: "only-diagonals",
        word: " and ",
        pattern: r"if (\w+)(?: != 0)? and (\w+)(?: != 0)?",
        clues: &[InStatement(r"for $1 in \W+-1, 0, 1\W+ for $2 in")],
        problem: "This leaves out every direction in which one offset is 0. Join the two tests with `or`.",
        fix: "",
    },
    Trap {
        id: "result-not-used",
        word: "sorted(",
        pattern: r"sorted\((\w+).*\)",
        clues: &[InStatement(r"^$0$")],
        problem: "`sorted` gives a new list and does not change `$1`, so this statement does nothing.",
        fix: "$1 = $0",
    },
    Trap {
        id: "result-not-used",
        word: "reversed(",
        pattern: r"reversed\((\w+)\)",
        clues: &[InStatement(r"^$0$")],
        problem: "`reversed` does not change `$1`, so this statement does nothing.",
        fix: "$1.reverse()",
    },
];

fn is_used_as_value(syntax: &Syntax, call: syntax::Node) -> bool {
    let outer = call.parent().map_or("", |parent| parent.kind());
    syntax.is(call, Kind::Call)
        && [
            "return_statement",
            "assignment",
            "argument_list",
            "list_comprehension",
            "tuple",
            "list",
        ]
        .contains(&outer)
}

/// The inner function only writes the name, or writes it from its own value, and an outer function has it too.
fn hides_an_outer_variable(inner: &Variable) -> bool {
    let syntax = inner.syntax;
    let mut functions = ancestors(inner.matched).filter(|&outer| syntax.is(outer, Kind::Function));
    let (Some(_), Some(outer)) = (functions.next(), functions.next()) else { return false };
    let name = syntax.text(inner.uses[0]);
    let outer_body = outer.child_by_field_name("body").map_or(0, |body| body.start_byte());
    syntax.visible(name, outer_body).is_some_and(|own| own.scope == outer.byte_range())
        && inner.reads().iter().all(|&read| contains(inner.matched, read))
        && syntax.is(syntax.statement_of(inner.uses[0]), Kind::ExpressionStatement)
}
