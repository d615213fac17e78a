//! LeetCode runs a file as a script. People keep theirs as modules, and with tests at the end.

use super::JAVASCRIPT;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Splice, Syntax, ancestors, children, descendants, parts};

/// After the method, a statement of one of these kinds may be a test, and is allowed to fail.
const MAY_FAIL: [&str; 4] =
    ["expression_statement", "if_statement", "for_statement", "for_in_statement"];

/// The file with no `import`, `export` or test code. Every line keeps its number.
pub fn of(source: &str, method: &str) -> String {
    let source = JAVASCRIPT.parse(source).without_comments();
    let source = without_tests(&JAVASCRIPT.parse(&source), method);
    let syntax = JAVASCRIPT.parse(&source);
    let imports = syntax.find(Kind::Import).into_iter();
    let imports = imports.map(|import| (import.byte_range(), as_require(&syntax, import)));
    let first_line = syntax.all(&["hash_bang_line"]).into_iter().map(|line| syntax.blank(line));
    let optional = allowed_to_fail(&syntax, method);
    syntax.spliced(imports.chain(first_line).chain(without_exports(&syntax)).chain(optional))
}

pub fn without_tests(syntax: &Syntax, method: &str) -> String {
    syntax.spliced(tests(syntax, method))
}

/// Removes the statements that call the method or use `await`, those that depend on them, and the
/// imports that nothing else uses.
pub fn tests(syntax: &Syntax, method: &str) -> Vec<Splice> {
    // A syntax error is reported best in the text as it was written.
    if syntax.root().has_error() {
        return Vec::new();
    }
    let (mut removed, mut kept) = (Vec::new(), Vec::new());
    for statement in parts(syntax.root()) {
        let needs_removed_name = !removed.is_empty()
            && runs_at_load(syntax, statement).into_iter().any(|node| {
                let declaration = syntax.resolve(node);
                declaration.is_some_and(|own| {
                    removed.iter().any(|gone: &Node| gone.byte_range().contains(&own.name.start))
                })
            });
        if needs_removed_name || is_test(syntax, statement, method) {
            removed.push(statement);
        } else {
            kept.push(statement);
        }
    }
    removed.extend(kept.iter().filter(|&&statement| is_unused_import(syntax, statement, &kept)));
    let empty = |statement: Node| {
        let (range, spaces) = syntax.blank(statement);
        (range, format!(";{}", &spaces[1..]))
    };
    removed.into_iter().map(empty).collect()
}

/// The nodes that run when the file is loaded. A callback counts, as in `test("…", () => …)`.
fn runs_at_load<'t>(syntax: &Syntax, statement: Node<'t>) -> Vec<Node<'t>> {
    let is_call = statement.kind() == "expression_statement"
        && statement.named_child(0).is_some_and(|inner| syntax.is(inner, Kind::Call));
    let is_deferred = |outer: Node| {
        let is_callback = is_call && syntax.has_kind_of_parent(outer, Kind::Arguments);
        syntax.is(outer, Kind::Function) && !is_callback || outer.kind() == "class_body"
    };
    let (mut found, mut pending) = (Vec::new(), vec![statement]);
    while let Some(node) = pending.pop() {
        if !is_deferred(node) {
            found.push(node);
            pending.extend(children(node));
        }
    }
    found
}

fn is_test(syntax: &Syntax, statement: Node, method: &str) -> bool {
    runs_at_load(syntax, statement).into_iter().any(|node| {
        let calls_method = syntax.has_role(node, Role::Callee)
            && syntax.text(syntax.member_name(node).unwrap_or(node)) == method;
        calls_method
            || node.kind() == "await"
                && !ancestors(node).any(|outer| syntax.is(outer, Kind::Function))
    })
}

fn is_unused_import(syntax: &Syntax, statement: Node, kept: &[Node]) -> bool {
    let is_require = |declarator: Node| {
        let value = declarator.child_by_field_name("value");
        value.is_some_and(|call| syntax.field(call, "function") == "require")
    };
    let declares = ["lexical_declaration", "variable_declaration"].contains(&statement.kind());
    if !(syntax.is(statement, Kind::Import)
        || declares && parts(statement).into_iter().all(is_require))
    {
        return false;
    }
    let names = |node: Node| {
        let names = descendants(node).into_iter().filter(|&own| syntax.is(own, Kind::Identifier));
        Vec::from_iter(names.map(|name| syntax.text(name)).filter(|name| *name != "require"))
    };
    let imported = names(statement);
    let mut used = kept.iter().filter(|other| **other != statement).flat_map(|&other| names(other));
    !used.any(|name| imported.contains(&name))
}

fn allowed_to_fail(syntax: &Syntax, method: &str) -> Vec<Splice> {
    let Some(function) = syntax.function_named(method).filter(|_| !syntax.root().has_error())
    else {
        return Vec::new();
    };
    let later = parts(syntax.root()).into_iter().filter(|statement| {
        statement.start_byte() >= function.end_byte() && MAY_FAIL.contains(&statement.kind())
    });
    later.map(|own| (own.byte_range(), format!(";try{{{}}}catch{{}}", syntax.text(own)))).collect()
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

fn as_require(syntax: &Syntax, import: Node) -> String {
    let module = syntax.field(import, "source");
    let clause = children(import).into_iter().filter(|part| part.kind() == "import_clause");
    let binding = |part: Node| {
        let names = syntax.text(part).trim_start_matches("* as ").replace(" as ", ": ");
        format!("var {names} = require({module});")
    };
    clause.flat_map(children).filter(Node::is_named).map(binding).collect()
}
