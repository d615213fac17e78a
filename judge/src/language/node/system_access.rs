//! How JavaScript and TypeScript reach files and programs.

use crate::language::syntax::{Node, Syntax, parts};
use crate::language::system_access::SystemAccess;

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess { is_access, placeholder };

/// Any other module counts as access.
const HARMLESS_MODULES: &[&str] = &["lodash", "@datastructures-js", "assert", "util", "perf_hooks"];
const GLOBALS: &[&str] =
    &["require", "process", "module", "global", "globalThis", "eval", "Function", "fetch"];
#[rustfmt::skip]
const HARMLESS_MEMBERS: &[&str] = &[
    "module.exports", "process.stdout", "process.stderr", "process.env", "process.hrtime",
    "process.memoryUsage",
];

fn is_access(syntax: &Syntax, node: Node) -> bool {
    let is_harmless = |literal: &str| {
        let module = literal.trim_matches(['"', '\'']).trim_start_matches("node:");
        literal.starts_with(['"', '\''])
            && !module.contains("..")
            && HARMLESS_MODULES.contains(&module.split('/').next().unwrap_or_default())
    };
    match node.kind() {
        "import_statement" => !is_harmless(syntax.field(node, "source")),
        // `import("fs")`
        "import" => node.is_named(),
        "identifier" | "shorthand_property_identifier" if syntax.is_global(node, GLOBALS) => {
            let Some(parent) = node.parent() else { return true };
            let arguments = parent.child_by_field_name("arguments").map_or(Vec::new(), parts);
            let requires_harmless_module = syntax.text(node) == "require"
                && matches!(arguments[..], [module] if module.kind() == "string" && is_harmless(syntax.text(module)));
            !requires_harmless_module && !HARMLESS_MEMBERS.contains(&syntax.text(parent))
        }
        _ => false,
    }
}

/// TypeScript rejects `if (test);`, and a class cannot hold a block.
fn placeholder(statement: Node, _: &[&str]) -> String {
    let is_member = statement.parent().is_some_and(|parent| parent.kind() == "class_body");
    if is_member { ";" } else { "{}" }.into()
}
