//! How Python reaches files and programs.

use crate::language::grammar::Role;
use crate::language::syntax::{Node, Syntax, field_name};
use crate::language::system_access::SystemAccess;

pub static SYSTEM_ACCESS: SystemAccess =
    SystemAccess { is_access, placeholder: |_, _| "pass".into() };

/// Any other module counts as access.
#[rustfmt::skip]
const HARMLESS_MODULES: &[&str] = &[
    "__future__", "abc", "array", "bisect", "collections", "copy", "dataclasses", "datetime",
    "decimal", "enum", "fractions", "functools", "graphlib", "heapq", "itertools", "json", "math",
    "numbers", "operator", "pprint", "queue", "random", "re", "sortedcontainers", "statistics",
    "string", "sys", "threading", "time", "types", "typing",
];
/// These need no import, because they are built in or LeetCode imports them.
#[rustfmt::skip]
const GLOBALS: &[&str] = &[
    "open", "open_code", "FileIO", "os", "io", "builtins", "exec", "eval", "globals", "vars", "help",
    "breakpoint", "modules", "meta_path", "__import__", "__builtins__", "__loader__",
];
/// These lead from a harmless object to a module that is not.
const MEMBERS: &[&str] =
    &["modules", "os", "_os", "codecs", "__builtins__", "__globals__", "__subclasses__"];

fn is_access(syntax: &Syntax, node: Node) -> bool {
    let is_harmless = |module: &str| {
        HARMLESS_MODULES.contains(&module.split(['.', ' ']).next().unwrap_or_default())
    };
    match node.kind() {
        "import_from_statement" => !is_harmless(syntax.field(node, "module_name")),
        "dotted_name" | "aliased_import" => {
            node.parent().is_some_and(|parent| parent.kind() == "import_statement")
                && !is_harmless(syntax.text(node))
        }
        "identifier" if MEMBERS.contains(&syntax.text(node)) && field_name(node) == "attribute" => {
            true
        }
        _ => syntax.is_global(node, GLOBALS) && !syntax.has_role(node, Role::Defined),
    }
}
