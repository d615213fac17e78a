//! LeetCode adds the package line and the imports to a Go file, and ignores imports that it does
//! not use.

use std::collections::BTreeSet;

use super::GO;
use crate::syntax::{Node, Splice, Syntax, children};

/// The alias of the worker's package, whose printing functions replace those of `fmt`. It has the
/// same length as `fmt`, so every column stays the same.
pub const PRINTER: &str = "fm_";

/// The file as a part of the package `solution`, with imports for those of `packages` that it uses.
pub fn completed(source: &str, packages: &str) -> String {
    let syntax = GO.parse(source);
    let (mut splices, mut used, mut generic) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for node in syntax.all(&["selector_expression", "qualified_type"]) {
        let [package, _, member] = children(node)[..] else { continue };
        if syntax.text(package) == "fmt" && syntax.text(member).starts_with("Print") {
            splices.push((package.byte_range(), PRINTER.into()));
            used.insert(PRINTER);
        } else if syntax.text(member).starts_with(char::is_uppercase) {
            used.insert(syntax.text(package));
            if super::features::is_version_2(&syntax, member) {
                generic.insert(syntax.text(package));
            }
        }
    }
    for spec in syntax.all(&["import_spec"]) {
        let name = Some(syntax.field(spec, "name")).filter(|alias| !alias.is_empty());
        let name = name.unwrap_or(last_name(syntax.field(spec, "path")));
        if !used.remove(name) && name != "." {
            splices.push(unused(&syntax, spec));
        }
    }
    top_level_names(&syntax).iter().for_each(|name| _ = used.remove(name));
    let is_heading =
        |node: &Node| node.kind() != "comment" || syntax.text(*node).starts_with("//go:build");
    let heading = syntax.all(&["package_clause", "comment"]).into_iter().filter(is_heading);
    // A clause may have a semicolon after it, which must follow a declaration.
    splices.extend(heading.map(|node| (node.byte_range(), "import ()".into())));

    let path = |name: &str| match name {
        PRINTER => Some("judge/worker"),
        _ => {
            let is_too_old = |path: &str| {
                generic.contains(name) && path.contains("/gods/") && !path.contains("/v2/")
            };
            let named =
                packages.lines().filter(|path| last_name(path) == name && !is_too_old(path));
            named.min_by_key(|path| path.len())
        }
    };
    let imports =
        used.into_iter().filter_map(|name| Some(format!("import {name} {:?};", path(name)?)));
    let (imports, rest) = (String::from_iter(imports), syntax.spliced(splices));
    format!("package solution;{imports}\n//line judged.go:1:1\n{rest}\n")
}

/// A variable may have the name of a package, so an added import may be unused. The compiler's
/// errors say which.
pub fn without_unused(source: &str, output: &str) -> String {
    let syntax = GO.parse(source);
    let is_unused = |spec: &Node| {
        let path = syntax.field(*spec, "path");
        output.lines().any(|error| error.contains("not used") && error.contains(path))
    };
    let specs = syntax.all(&["import_spec"]).into_iter().filter(is_unused);
    syntax.spliced(specs.map(|spec| unused(&syntax, spec)))
}

pub fn top_level_names<'a>(syntax: &Syntax<'a>) -> Vec<&'a str> {
    let is_top_level =
        |node: &Node| crate::syntax::ancestors(*node).all(|outer| outer.kind() != "block");
    let declarations =
        syntax.all(&["function_declaration", "type_spec", "type_alias", "var_spec", "const_spec"]);
    let names = |node: Node| {
        let mut cursor = node.walk();
        node.children_by_field_name("name", &mut cursor)
            .map(|name| syntax.text(name))
            .collect::<Vec<_>>()
    };
    declarations.into_iter().filter(is_top_level).flat_map(names).collect()
}

fn unused(syntax: &Syntax, spec: Node) -> Splice {
    (spec.byte_range(), format!("_ {}", syntax.field(spec, "path")))
}

/// As in `math/rand` and `math/rand/v2`.
pub fn last_name(path: &str) -> &str {
    path.trim_matches(['"', '`']).trim_end_matches("/v2").rsplit('/').next().unwrap_or_default()
}
