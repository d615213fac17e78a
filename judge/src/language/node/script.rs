//! The site runs a file as a script. People keep theirs as modules, and with tests at the end.

use super::JAVASCRIPT;
use crate::language::syntax::{Node, Splice, Syntax, ancestors, children, descendants};

const TESTS: [&str; 4] =
    ["expression_statement", "if_statement", "for_statement", "for_in_statement"];

/// The file with no `import` or `export`. Every line keeps its number.
pub fn of(source: &str, method: &str) -> String {
    let syntax = Syntax::of(&JAVASCRIPT, source);
    // Node reports a syntax error best in the text as it was written.
    let is_sound = !syntax.root().has_error();
    let (mut splices, mut is_defined) = (without_exports(&syntax), false);
    for statement in children(syntax.root()) {
        let range = statement.byte_range();
        if statement.kind() == "import_statement" {
            splices.push((range, requirement(&syntax, statement)));
        } else if statement.kind() == "hash_bang_line"
            || is_sound && calls(&syntax, statement, method)
        {
            splices.push((range, format!(";{}", &syntax.blank(statement).1[1..])));
        } else if is_sound && is_defined && TESTS.contains(&statement.kind()) {
            splices.push((range, format!(";try{{{}}}catch{{}}", syntax.text(statement))));
        }
        is_defined |= statement.kind() != "comment" && syntax.text(statement).contains(method);
    }
    syntax.spliced(splices)
}

pub fn without_exports(syntax: &Syntax) -> Vec<Splice> {
    let words = |export: Node| match export.child_by_field_name("declaration") {
        Some(declaration) => {
            let range = export.start_byte()..declaration.start_byte();
            (range.clone(), syntax.source[range].replace(char::is_alphabetic, " "))
        }
        None => syntax.blank(export),
    };
    syntax.all(&["export_statement"]).into_iter().map(words).collect()
}

/// Whether running this statement would call the method, which might never return.
fn calls(syntax: &Syntax, statement: Node, method: &str) -> bool {
    let is_deferred =
        |outer: Node| outer.kind().contains("function") || outer.kind() == "class_body";
    descendants(statement).into_iter().any(|node| {
        node.kind() == "call_expression"
            && syntax.field(node, "function").rsplit('.').next() == Some(method)
            && !ancestors(node).any(is_deferred)
    })
}

fn requirement(syntax: &Syntax, import: Node) -> String {
    let module = syntax.field(import, "source");
    let clause = children(import).into_iter().filter(|part| part.kind() == "import_clause");
    let binding = |part: Node| {
        let names = syntax.text(part).trim_start_matches("* as ").replace(" as ", ": ");
        format!("var {names} = require({module});")
    };
    clause.flat_map(children).filter(Node::is_named).map(binding).collect()
}
