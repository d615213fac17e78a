//! Common bugs in Python, and how its variants are combined. Each variant is a string, which the
//! worker loads when it is called.

use crate::language::variants::Variants;

pub static VARIANTS: Variants = Variants {
    swaps: &[
        "and or",
        "True False",
        "pop popleft clear",
        "return yield",
        "list set deque",
        "keys values items",
        "sum len",
        "append appendleft extend add",
        "add update",
        "union difference update difference_update",
        "add remove discard",
        "is ==",
        "/ //",
        "any all",
        "| & -",
        "|= &= -=",
        "elif if",
        "ascii_lowercase ascii_uppercase",
    ],
    wrappers: &[
        "list($)",
        "set($)",
        "[$]",
        "$[::-1]",
        "int($)",
        "str($)",
        "tuple($)",
        "$[0]",
        "$[-1]",
        "''.join($)",
    ],
    negation: "not $",
    tick: "next(steps_)",
    hoisted: &[],
    isolate: |_, syntax, splices, number| {
        // One statement loads much faster than hundreds of statements.
        let opening = if number == 0 { "VARIANTS = {" } else { "" };
        format!("{opening}{number}: {},", serde_json::Value::from(syntax.spliced(splices)))
    },
    dispatch: |job, _| {
        let (dispatcher, method) = (include_str!("variants.py"), job.signature.method);
        format!("}}\n{dispatcher}\njudged = dispatcher(VARIANTS, {method:?})\n")
    },
};
