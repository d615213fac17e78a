//! How Python reaches files and programs.

use crate::language::system_access::SystemAccess;
use crate::syntax::{Node, Syntax};

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess {
    // Most of these need no import, because they are built in or LeetCode imports them.
    file_names: "open open_code FileIO os _os io codecs builtins exec eval globals vars help \
        breakpoint modules meta_path __import__ __builtins__ __loader__ __globals__ __subclasses__",
    process_names: "kill killpg pthread_kill pidfd_send_signal send_signal terminate system popen \
        subprocess psutil ctypes fork execl execlp execv execve execvp posix_spawn posix_spawnp \
        spawnl spawnlp spawnv spawnvp",
    is_unknown_import,
};

#[rustfmt::skip]
const HARMLESS_MODULES: &[&str] = &[
    "__future__", "abc", "array", "bisect", "collections", "copy", "dataclasses", "datetime",
    "decimal", "enum", "fractions", "functools", "graphlib", "heapq", "itertools", "json", "math",
    "numbers", "operator", "pprint", "queue", "random", "re", "sortedcontainers", "statistics",
    "string", "sys", "threading", "time", "types", "typing",
];

fn is_unknown_import(syntax: &Syntax, node: Node) -> bool {
    let module = match node.kind() {
        "import_from_statement" => syntax.field(node, "module_name"),
        "dotted_name" | "aliased_import"
            if node.parent().is_some_and(|parent| parent.kind() == "import_statement") =>
        {
            syntax.text(node)
        }
        _ => return false,
    };
    !HARMLESS_MODULES.contains(&module.split(['.', ' ']).next().unwrap_or_default())
}
