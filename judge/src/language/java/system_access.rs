//! How Java reaches files and programs.

use crate::language::grammar::{Kind, Role};
use crate::language::syntax::{Node, Syntax, ancestors};
use crate::language::system_access::SystemAccess;

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess { is_access, placeholder };

/// Any other package counts as access. What is not harmless in these is listed in [`CLASSES`].
#[rustfmt::skip]
const HARMLESS_PACKAGES: &[&str] = &[
    "java.io", "java.lang", "java.math", "java.text", "java.time", "java.util",
    "java.util.concurrent", "java.util.concurrent.atomic", "java.util.function", "java.util.regex",
    "java.util.stream", "javafx.util", "java.nio.charset",
];
const TOP_PACKAGES: &[&str] = &["java", "javax", "jdk", "sun", "com", "org"];
#[rustfmt::skip]
const CLASSES: &[&str] = &[
    "File", "FileInputStream", "FileOutputStream", "FileReader", "FileWriter", "RandomAccessFile",
    "PrintStream", "PrintWriter", "Formatter", "Files", "Path", "Paths", "FileChannel",
    "FileHandler", "Runtime", "Process", "ProcessBuilder", "ProcessHandle", "ClassLoader",
    "ServiceLoader",
];
/// These reach a class by its name, or load native code.
const METHODS: &[&str] = &["forName", "loadClass", "loadLibrary"];

fn is_access(syntax: &Syntax, node: Node) -> bool {
    let text = syntax.text(node);
    if syntax.is(node, Kind::Import) {
        let name = text.trim_start_matches("import").trim().trim_start_matches("static ");
        return !is_in_harmless_package(name.trim());
    }
    if !syntax.is(node, Kind::Identifier) {
        return false;
    }
    if TOP_PACKAGES.contains(&text) && syntax.resolve(node).is_none() {
        let is_package_line = ancestors(node).any(|outer| outer.kind() == "package_declaration");
        let rest = &syntax.source[node.start_byte()..];
        return !is_package_line && !is_in_harmless_package(rest);
    }
    CLASSES.contains(&text) && syntax.resolve(node).is_none()
        || METHODS.contains(&text) && syntax.has_role(node, Role::Callee)
}

/// The package is the part of a qualified name before its first class or `*`.
fn is_in_harmless_package(name: &str) -> bool {
    let words = name.split('.').take_while(|word| word.chars().all(|c| c.is_ascii_lowercase()));
    HARMLESS_PACKAGES.contains(&Vec::from_iter(words).join(".").as_str())
}

/// Newer compilers refuse a stray semicolon between imports.
fn placeholder(statement: Node, _: &[&str]) -> String {
    if statement.kind() == "import_declaration" { "" } else { ";" }.into()
}
