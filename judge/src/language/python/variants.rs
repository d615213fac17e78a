//! Common bugs in Python, and how its variants are combined. Each variant is a string, which the
//! worker loads when it is called.

use crate::language::variants::{Shared, Variants, definitions, program_name};
use crate::syntax::grammar::Kind;
use crate::syntax::{Syntax, parts};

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
    tick: "tick_()",
    shared,
    isolate: |_, syntax, splices, number| {
        // One statement loads much faster than hundreds of statements.
        let opening = if number == 0 { "VARIANTS = {" } else { "" };
        format!("{opening}{number}: {},", serde_json::Value::from(syntax.spliced(splices)))
    },
    dispatch: |job, _| {
        let (dispatcher, method) = (include_str!("variants.py"), job.signature.method);
        format!("}}\n{dispatcher}\n{} = dispatcher(VARIANTS, {method:?})\n", program_name(job))
    },
    // The dispatcher returns the variant's own object.
    class: |_, _| String::new(),
};

fn shared(syntax: &Syntax, node_classes: &[&str]) -> Shared {
    let mut shared = Shared::default();
    for class in definitions(syntax, &["class_definition"], node_classes) {
        let name = syntax.field(class, "name");
        let decorated = class.parent().filter(|outer| outer.kind() == "decorated_definition");
        let whole = decorated.unwrap_or(class);
        if whole.parent() != Some(syntax.root()) {
            continue;
        }
        let before = parts(syntax.root()).into_iter().take_while(|&statement| statement != whole);
        let imports = before.filter(|&statement| syntax.is(statement, Kind::Import));
        let code = Vec::from_iter(imports.chain([whole]).map(|own| syntax.text(own))).join("\n");
        shared.add(&code, (whole.byte_range(), format!("{name} = shared_.{name}")));
    }
    shared
}
