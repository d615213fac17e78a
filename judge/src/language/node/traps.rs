//! The traps of JavaScript and TypeScript.

use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, ancestors};
use crate::traps::Clue::{Declared, InFile, InStatement, Is, Node, Not};
use crate::traps::{Trap, common};

pub const TRAPS: &[&[Trap]] = &[OWN, common::LIKE_C, common::WITH_REFERENCES];

const OWN: &[Trap] = &[
    Trap {
        id: "in-tests-keys",
        word: " in ",
        pattern: r"(!?)(\S+) in (\w+)",
        clues: &[Declared("$3", r"\b$3(: (list|numbers)|(: \S+)? = \[)")],
        problem: "`in` tests the positions of an array, and not its values.",
        fix: "$1$3.includes($2)",
    },
    Trap {
        id: "in-tests-keys",
        word: " in ",
        pattern: r"(!?)(\S+) in (\w+)",
        clues: &[Declared("$3", r"\b$3(: [^=]+)? = new (Set|Map)")],
        problem: "`in` does not look at the items of a Set or a Map.",
        fix: "$1$3.has($2)",
    },
    Trap {
        id: "for-in-gives-keys",
        word: " in ",
        pattern: r#"(?s)for ?\((?:\w+ )?(\w+) in ([\["'].*?|\w+)\).*"#,
        clues: &[Is("$2", r"^\W")],
        problem: "`for … in` gives the positions \"0\", \"1\" and so on. Write `of` to get the values.",
        fix: "",
    },
    Trap {
        id: "for-in-gives-keys",
        word: " in ",
        pattern: r"(?s)for ?\((?:\w+ )?(\w+) in (\w+)\).*",
        clues: &[
            Declared("$2", r#"\b$2(: (list|numbers|text)|(: \S+)? = (\[|new Set|["\x27]))"#),
            Not(&Is("$0", r"\[$1\]")),
        ],
        problem: "`for … in` gives the positions \"0\", \"1\" and so on. Write `of` to get the values.",
        fix: "",
    },
    Trap {
        id: "array-as-key",
        word: "([",
        pattern: r"(\w+)\.(has|get|includes)\((\[.+\])\)",
        clues: &[],
        problem: "A new array never equals another one, so this finds nothing. Use a text or a number as the key, such as `$3.join()`.",
        fix: "",
    },
    Trap {
        id: "map-as-object",
        word: "[",
        pattern: r"(\w+)\[(.+)\]",
        clues: &[Declared("$1", r"\b$1(: [^=]+)? = new Map"), InFile(r"\b$1\.(set|has|get)\(")],
        problem: "Square brackets do not reach the entries of a Map.",
        fix: "$1.get($2)",
    },
    Trap {
        id: "sorts-as-text",
        word: ".sort()",
        pattern: r"(\w+)\.sort\(\)",
        clues: &[Declared("$1", r"\b$1: number")],
        problem: "`sort()` compares numbers as text, so 10 comes before 9.",
        fix: "$1.sort((a, b) => a - b)",
    },
    Trap {
        id: "shared-rows",
        word: ".fill(",
        pattern: r"(.+?)\.fill\((.+)\)",
        clues: &[Is("$2", r"^(\[|\{|new |Array\()"), Not(&InStatement(r"\)\.map\("))],
        problem: "`fill` puts the same object in every position.",
        fix: "$1.fill(0).map(() => $2)",
    },
    Trap {
        id: "stored-without-copy",
        word: ".push(",
        pattern: r"(\w+)\.push\((\w+)\)",
        clues: &[InFile(r"\b$2\.pop\(\)"), InFile(r"\b$2\.push\(")],
        problem: common::STORED_WITHOUT_COPY,
        fix: "$1.push([...$2])",
    },
    Trap {
        id: "joined-by-commas",
        word: ".join()",
        pattern: r"(\w+)\.join\(\)",
        clues: &[Declared("$1", r#"split\((""|'')\)|\[\.\.\.\w+\]"#)],
        problem: "`join()` puts a comma between the letters.",
        fix: "$1.join(\"\")",
    },
    Trap {
        id: "pushes-two-items",
        word: ".push(",
        pattern: r"(\w+)\.push\((.+, .+)\)",
        clues: &[Not(&Is("$2", r"^[\[{]|^[\w. ]+\(.*\)$")), InFile(r"\] = $1\.shift\(")],
        problem: "This adds each value as an item of its own, and not one pair.",
        fix: "$1.push([$2])",
    },
    Trap {
        id: "return-in-for-each",
        word: "return",
        pattern: r"return .+",
        clues: &[Node(is_in_for_each)],
        problem: "This returns only from the function that `forEach` calls, and the loop goes on. Use `for … of`.",
        fix: "",
    },
    Trap {
        id: "replaces-every-letter",
        word: ".replace(",
        pattern: r"(\w+)\.replace\(\w+\[(\w+)\], (\w+)\)",
        clues: &[],
        problem: common::REPLACES_EVERY_LETTER,
        fix: "$1.slice(0, $2) + $3 + $1.slice($2 + 1)",
    },
    Trap {
        id: "text-as-collection",
        word: "new Set(",
        pattern: r"new Set\((\w+)\)",
        clues: &[
            Declared("$1", r"\b$1: text"),
            InStatement(r"(?i)\b(vis\w*|seen|level|front\w*) = $0"),
        ],
        problem: "`$0` has the single letters of `$1`, and not the whole word.",
        fix: "new Set([$1])",
    },
    Trap {
        id: "text-is-constant",
        word: "[",
        pattern: r"(\w+)\[(\w+)\] = .+",
        clues: &[Declared("$1", r"\b$1: text")],
        problem: "A string cannot be changed. Split it into an array first.",
        fix: "",
    },
    Trap {
        id: "array-is-always-true",
        word: "while",
        pattern: r"(?s)while ?\((\w+)\).*",
        clues: &[Declared("$1", r"\b$1(: \S+)? = \[")],
        problem: "An array is true even when it is empty. Test `$1.length`.",
        fix: "",
    },
    Trap {
        id: "stack-for-queue",
        word: ".pop()",
        pattern: r"(\w+)\.pop\(\)",
        clues: &[
            Is("$1", r"(?i)^(q|\w*queue)$"),
            Declared("$1", r"\b$1(: \S+)? = \["),
            Not(&InFile(r"shift\(|sort\(|$1\.length - 1|$1\.at\(|$1\[0\]")),
        ],
        problem: common::STACK_FOR_QUEUE,
        fix: "$1.shift()",
    },
    Trap {
        id: "list-overwritten",
        word: ".set(",
        pattern: r"(\w+)\.set\((\w+), \[(\w+)\]\)",
        clues: &[Not(&InFile(r"\b$1\.(has\(|get\(\w+\)[!?]?\.push)|\.push\($3\)"))],
        problem: common::LIST_OVERWRITTEN,
        fix: "$1.set($2, [...($1.get($2) ?? []), $3])",
    },
    Trap {
        id: "wrong-size-name",
        word: ".size",
        pattern: r"(\w+)\.size",
        clues: &[
            Declared("$1", r"\b$1(: \S+)? = \[|\b$1: (list|numbers|text)"),
            Not(&InFile(r"\b$1 = new")),
        ],
        problem: "An array has no `size`, so this is undefined.",
        fix: "$1.length",
    },
    Trap {
        id: "wrong-size-name",
        word: ".length",
        pattern: r"(\w+)\.length",
        clues: &[Declared("$1", r"\b$1(: [^=]+)? = new (Set|Map)")],
        problem: "A Set or a Map has no `length`, so this is undefined.",
        fix: "$1.size",
    },
];

fn is_in_for_each(syntax: &Syntax, statement: syntax::Node) -> bool {
    let function = ancestors(statement).find(|&outer| syntax.is(outer, Kind::Function));
    let call = function.and_then(|own| own.parent()?.parent());
    syntax.is(statement, Kind::Return)
        && call.is_some_and(|own| syntax.field(own, "function").ends_with(".forEach"))
}
