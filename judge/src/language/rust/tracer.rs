//! How Rust calls its printer, `worker/trace.rs`.

use crate::language::tracer::{DEFAULT, Tracer};
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Splice, Syntax, ancestors, descendants};

pub static TRACER: Tracer = Tracer {
    step: "::judge_worker::trace::step($probe)",
    value: "::judge_worker::trace_value!($probe, $name)",
    // A comparison only borrows its sides, but a call may take its argument.
    operand: ("*::judge_worker::trace_operand!($probe, &(", "))"),
    item: Some(("::judge_worker::trace_operand!($probe, ", ")")),
    function_start: "let _trace_call = ::judge_worker::trace::Call",
    keep_result: Some("let trace_result_ = "),
    keep_returned: "let trace_result_: $type = ",
    can_read_after,
    make_types_printable: |syntax| {
        let types = syntax.all(&["struct_item", "enum_item"]).into_iter();
        types.filter_map(|own| derive_debug(syntax, own)).collect()
    },
    ..DEFAULT
};

/// Methods that start like this change a collection, and keep no borrow of it.
#[rustfmt::skip]
const CHANGING_METHODS: &[&str] = &[
    "push", "pop", "insert", "remove", "clear", "extend", "append", "sort", "reverse", "swap",
    "retain", "truncate", "fill", "resize", "dedup", "rotate", "split_off",
];
/// The result of these methods still borrows the collection.
const BORROWING_METHODS: &[&str] = &["entry", "get_mut", "last_mut", "iter_mut", "drain"];

/// A variable may have been moved or borrowed, so it is read only after uses that do neither.
fn can_read_after(syntax: &Syntax, name: Node) -> bool {
    let statement = syntax.statement_of(name);
    if ancestors(name)
        .take_while(|&outer| outer != statement)
        .any(|outer| syntax.is(outer, Kind::Function))
    {
        return false;
    }
    let mut place = name;
    while let Some(parent) = place.parent() {
        if syntax.is_written(place) {
            return true;
        } else if syntax.has_role(parent, Role::Callee) {
            let method = syntax.field(parent, "field");
            let declares = descendants(statement).into_iter().any(|node| syntax.is_declared(node));
            return CHANGING_METHODS.iter().any(|start| method.starts_with(start))
                || BORROWING_METHODS.contains(&method) && !declares;
        } else if syntax.has_kind_of_parent(parent, Kind::Arguments)
            && syntax.text(parent).starts_with("&mut ")
        {
            return true;
        } else if !syntax.has_role(place, Role::Receiver) && !syntax.is(parent, Kind::Unary) {
            break;
        }
        place = parent;
    }
    false
}

fn derive_debug(syntax: &Syntax, own_type: Node) -> Option<Splice> {
    let before = std::iter::successors(own_type.prev_named_sibling(), Node::prev_named_sibling);
    let mut attributes =
        before.take_while(|&node| syntax.is(node, Kind::Attribute) || node.is_extra());
    let has_debug = attributes.any(|attribute| syntax.text(attribute).contains("Debug"))
        || syntax.source.contains(&format!("Debug for {}", syntax.field(own_type, "name")));
    // A function or a trait object in a field has no `Debug`.
    let cannot_derive = ["dyn ", "Fn"].iter().any(|word| syntax.text(own_type).contains(word));
    let start = own_type.start_byte();
    (!has_debug && !cannot_derive).then(|| (start..start, "#[derive(Debug)] ".into()))
}
