//! How Go reaches files and programs.

use super::features::GODS_PACKAGES;
use super::imports::last_name;
use crate::language::system_access::SystemAccess;
use crate::syntax::{Node, Syntax};

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess {
    // A standard package needs no import.
    file_names: "os ioutil net http cgi fcgi rpc smtp syslog plugin pprof coverage testing",
    process_names: "syscall exec Kill Signal StartProcess",
    is_unknown_import,
};

#[rustfmt::skip]
const HARMLESS_PACKAGES: &[&str] = &[
    "atomic", "big", "binary", "bits", "bufio", "bytes", "cmp", "debug", "errors", "fmt", "fnv",
    "heap", "io", "iter", "json", "list", "log", "maphash", "maps", "math", "rand", "reflect",
    "regexp", "ring", "runtime", "slices", "sort", "strconv", "strings", "sync", "time", "unicode",
    "unsafe", "utf8",
];

fn is_unknown_import(syntax: &Syntax, node: Node) -> bool {
    let package = last_name(syntax.field(node, "path"));
    node.kind() == "import_spec"
        && !HARMLESS_PACKAGES.contains(&package)
        && !GODS_PACKAGES.contains(&package)
}
