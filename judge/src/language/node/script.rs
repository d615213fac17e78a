//! The site runs a file as a script. People keep theirs as modules, and with tests at the end.

use super::JAVASCRIPT;
use crate::language::syntax::{Node, Splice, Syntax, ancestors, children, descendants, parts};

const TESTS: [&str; 4] =
    ["expression_statement", "if_statement", "for_statement", "for_in_statement"];

/// The file with no `import` or `export`. Every line keeps its number.
pub fn of(source: &str, method: &str) -> String {
    let syntax = Syntax::of(&JAVASCRIPT, source);
    let imports = syntax.all(&["import_statement"]).into_iter();
    let imports = imports.map(|import| (import.byte_range(), requirement(&syntax, import)));
    let first_line = syntax.all(&["hash_bang_line"]).into_iter().map(|line| syntax.blank(line));
    syntax.spliced(
        imports.chain(first_line).chain(without_exports(&syntax)).chain(tests(&syntax, method)),
    )
}

/// Calls of the method are left out, and other statements after it are allowed to fail.
pub fn tests(syntax: &Syntax, method: &str) -> Vec<Splice> {
    let (mut splices, mut is_defined) = (Vec::new(), false);
    // Node reports a syntax error best in the text as it was written.
    for statement in parts(syntax.root()).into_iter().filter(|_| !syntax.root().has_error()) {
        let (range, text) = (statement.byte_range(), syntax.text(statement));
        if calls(syntax, statement, method) {
            splices.push((range, format!(";{}", &syntax.blank(statement).1[1..])));
        } else if is_defined && TESTS.contains(&statement.kind()) {
            splices.push((range, format!(";try{{{text}}}catch{{}}")));
        }
        is_defined |= text.contains(method);
    }
    splices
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
