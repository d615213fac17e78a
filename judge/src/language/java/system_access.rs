//! How Java reaches files and programs.

use crate::language::system_access::SystemAccess;
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, ancestors};

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess {
    file_names: "File FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile \
        PrintStream PrintWriter Formatter Files Path Paths FileChannel FileHandler ClassLoader \
        ServiceLoader forName loadClass",
    process_names: "Runtime Process ProcessBuilder ProcessHandle loadLibrary",
    is_unknown_import,
};

/// What is not harmless in these is among the names above.
#[rustfmt::skip]
const HARMLESS_PACKAGES: &[&str] = &[
    "java.awt", "java.io", "java.lang", "java.math", "java.text", "java.time", "java.util",
    "java.util.concurrent", "java.util.concurrent.atomic", "java.util.function", "java.util.regex",
    "java.util.stream", "javafx.util", "java.nio.charset",
];
const TOP_PACKAGES: &[&str] = &["java", "javax", "jdk", "sun", "com", "org"];

/// A class that is named in full needs no import, so that counts as one.
fn is_unknown_import(syntax: &Syntax, node: Node) -> bool {
    let text = syntax.text(node);
    if syntax.is(node, Kind::Import) {
        let name = text.trim_start_matches("import").trim().trim_start_matches("static ");
        return !is_in_harmless_package(name.trim());
    }
    syntax.is(node, Kind::Identifier)
        && TOP_PACKAGES.contains(&text)
        && !ancestors(node).any(|outer| outer.kind() == "package_declaration")
        && !is_in_harmless_package(&syntax.source[node.start_byte()..])
}

/// The package is the part of a qualified name before its first class or `*`.
fn is_in_harmless_package(name: &str) -> bool {
    let words = name.split('.').take_while(|word| word.chars().all(|c| c.is_ascii_lowercase()));
    HARMLESS_PACKAGES.contains(&Vec::from_iter(words).join(".").as_str())
}
