//! How JavaScript and TypeScript reach files and programs.

use crate::language::system_access::SystemAccess;
use crate::syntax::{Node, Syntax, parts};

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess {
    file_names: "process global globalThis eval Function fetch",
    process_names: "kill _kill exec execSync execFile execFileSync spawn spawnSync fork",
    is_unknown_import,
};

const HARMLESS_MODULES: &[&str] = &["lodash", "@datastructures-js", "assert", "util", "perf_hooks"];

fn is_unknown_import(syntax: &Syntax, node: Node) -> bool {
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
        _ if node.child_count() == 0 && syntax.text(node) == "require" => {
            let arguments = node.parent().and_then(|call| call.child_by_field_name("arguments"));
            let arguments = arguments.map_or(Vec::new(), parts);
            !matches!(arguments[..], [module] if module.kind() == "string" && is_harmless(syntax.text(module)))
        }
        _ => false,
    }
}
