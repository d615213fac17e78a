//! How C++ calls its printer, `tracer.hpp`.

use super::FILE;
use crate::language::tracer::{DEFAULT, Tracer};
use crate::syntax::{Node, Splice, Syntax, ancestors, descendants, parts};

pub static TRACER: Tracer = Tracer {
    step: "tracer_::step($probe)",
    value: "tracer_::value($probe, $name)",
    operand: ("tracer_::operand($probe, ", ")"),
    can_be_operand,
    evaluates_in_order: false,
    function_start: "tracer_::Call trace_call_",
    can_read_after: |syntax, name| {
        !is_array_of_variable_length(syntax, name) && !is_read_only(syntax, name)
    },
    view_methods: &["begin", "rbegin", "find", "lower_bound", "upper_bound"],
    expand: super::macros::expand_loops_and_branches,
    make_types_printable: |syntax| {
        let types = syntax.all(&["struct_specifier", "class_specifier"]).into_iter();
        types.filter_map(|own| method_that_shows_fields(syntax, own)).collect()
    },
    add_printer: |source| format!("{}\n#line 1 \"{FILE}\"\n{source}", include_str!("tracer.hpp")),
    ..DEFAULT
};

/// The compiler works out an `if constexpr`, and brackets around a macro may change what it means.
fn can_be_operand(syntax: &Syntax, operand: Node) -> bool {
    let is_macro = |name: Node| {
        let declaration = syntax.declaration_of(name).and_then(|own| own.parent());
        declaration.is_some_and(|own| own.kind().starts_with("preproc"))
    };
    let head = ancestors(operand).find(|outer| outer.kind() == "condition_clause");
    head.and_then(|own| own.prev_sibling()).is_none_or(|word| word.kind() != "constexpr")
        && !descendants(operand).into_iter().any(is_macro)
}

/// A `const` variable does not change, and what a `const` reference points to may have been freed.
fn is_read_only(syntax: &Syntax, name: Node) -> bool {
    let declaration =
        syntax.declaration_of(name).and_then(|own| syntax.whole_pattern(own).parent());
    let is_const = |part: Node| ["const", "constexpr"].contains(&syntax.text(part));
    !syntax.is_declared(name)
        && declaration.is_some_and(|own| {
            parts(own).into_iter().any(is_const) && !syntax.text(own).contains('*')
        })
}

/// A template cannot take such an array.
fn is_array_of_variable_length(syntax: &Syntax, name: Node) -> bool {
    let has_local_size = |array: Node| {
        let size = array.child_by_field_name("size").map_or(Vec::new(), descendants);
        size.into_iter()
            .filter_map(|part| syntax.declaration_of(part))
            .map(|size| syntax.text(syntax.statement_of(size)))
            .any(|declaration| !declaration.contains("const") || declaration.contains('('))
    };
    let arrays = syntax.declaration_of(name).into_iter().flat_map(ancestors);
    arrays.take_while(|outer| outer.kind() == "array_declarator").any(has_local_size)
}

/// C++ cannot list the fields of a type, so each of the file's own types gets a method that does.
fn method_that_shows_fields(syntax: &Syntax, own_type: Node) -> Option<Splice> {
    let body = own_type.child_by_field_name("body")?;
    let is_field = |&name: &Node| {
        let is_method = name.parent().is_some_and(|parent| parent.kind() == "function_declarator");
        name.kind() == "field_identifier"
            && syntax.is_declared(name)
            && !is_method
            && !syntax.text(syntax.statement_of(name)).starts_with("static")
            && syntax.statement_of(name).parent() == Some(body)
    };
    let fields = parts(body).into_iter().flat_map(descendants).filter(is_field);
    let calls = fields.map(|name| format!("printer_.field(\"{0}\", {0});", syntax.text(name)));
    let method = format!(
        " public: void show_fields_(tracer_::Printer& printer_) const {{ {} }}",
        String::from_iter(calls)
    );
    Some((body.end_byte() - 1..body.end_byte() - 1, method))
}
