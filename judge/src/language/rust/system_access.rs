//! How Rust reaches files and programs.

use crate::language::grammar::Kind;
use crate::language::syntax::{Node, Syntax, ancestors, descendants};
use crate::language::system_access::SystemAccess;

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess { is_access, placeholder };

/// The modules of std that do.
const MODULES: &[&str] = &["fs", "process", "net", "os", "arch"];
/// An import with `*` may have brought these in.
const TYPES: &[&str] = &["File", "OpenOptions", "DirBuilder", "Command"];

fn is_access(syntax: &Syntax, node: Node) -> bool {
    let text = syntax.text(node);
    let is_import_item = node.is_named()
        && node
            .parent()
            .is_some_and(|parent| ["use_list", "use_declaration"].contains(&parent.kind()));
    if is_import_item {
        // In `std::{a, b}`, each of `a` and `b` is judged by itself.
        let own = node.child_by_field_name("list").and(node.child_by_field_name("path"));
        return descendants(own.unwrap_or(node))
            .iter()
            .any(|&name| MODULES.contains(&syntax.text(name)));
    }
    match node.kind() {
        "foreign_mod_item" => true,
        "identifier" if MODULES.contains(&text) => {
            syntax.source[node.end_byte()..].trim_start().starts_with("::")
        }
        // These take code from another file.
        "mod_item" => node.child_by_field_name("body").is_none(),
        "macro_invocation" => syntax.field(node, "macro") == "include",
        _ => {
            syntax.is_global(node, TYPES)
                && !ancestors(node).any(|outer| syntax.is(outer, Kind::Import))
        }
    }
}

fn placeholder(statement: Node, _: &[&str]) -> String {
    let is_in_list = statement.parent().is_some_and(|parent| parent.kind() == "use_list");
    if is_in_list { "{}" } else { "" }.into()
}
