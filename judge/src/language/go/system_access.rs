//! How Go reaches files and programs.

use super::imports::last_name;
use crate::language::syntax::{Node, Syntax, children};
use crate::language::system_access::SystemAccess;

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess { is_access, placeholder };

/// Any other package counts as access, except those of gods.
#[rustfmt::skip]
const HARMLESS_PACKAGES: &[&str] = &[
    "atomic", "big", "binary", "bits", "bufio", "bytes", "cmp", "debug", "errors", "fmt", "fnv",
    "heap", "io", "iter", "json", "list", "log", "maphash", "maps", "math", "rand", "reflect",
    "regexp", "ring", "runtime", "slices", "sort", "strconv", "strings", "sync", "time", "unicode",
    "unsafe", "utf8",
];
const HARMLESS_MEMBERS: &[&str] = &["os.Stdout", "os.Stderr"];

fn is_access(syntax: &Syntax, node: Node) -> bool {
    let is_harmless = |package: &str| {
        HARMLESS_PACKAGES.contains(&package) || super::features::GODS_PACKAGES.contains(&package)
    };
    match node.kind() {
        "import_spec" => !is_harmless(last_name(syntax.field(node, "path"))),
        // A package needs no import, so any name that the file does not declare may be one.
        "selector_expression" | "qualified_type" => {
            let [package, _, member] = children(node)[..] else { return false };
            let name = syntax.text(package);
            syntax.text(member).starts_with(char::is_uppercase)
                && !is_harmless(name)
                && !HARMLESS_MEMBERS.contains(&syntax.text(node))
                && !is_alias(syntax, name)
                && (syntax.is_global(package, &[name]) || is_declared_later(syntax, package))
        }
        _ => false,
    }
}

/// The import itself decides whether such a name is harmless.
fn is_alias(syntax: &Syntax, name: &str) -> bool {
    syntax.all(&["import_spec"]).into_iter().any(|spec| syntax.field(spec, "name") == name)
}

/// Above `exec := …` in a function, `exec` is still the package.
fn is_declared_later(syntax: &Syntax, name: Node) -> bool {
    syntax.resolve(name).is_some_and(|declaration| {
        declaration.scope != syntax.root().byte_range()
            && declaration.name.start >= syntax.statement_of(name).start_byte()
            && declaration.scope.start < syntax.statement_of(name).start_byte()
    })
}

/// Go refuses a local variable that is never read.
fn placeholder(statement: Node, variables: &[&str]) -> String {
    if statement.parent().is_none_or(|parent| parent.kind() != "statement_list") {
        return String::new();
    }
    Vec::from_iter(variables.iter().map(|name| format!("_ = {name}"))).join("; ")
}
