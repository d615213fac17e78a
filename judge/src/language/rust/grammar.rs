//! The parser's names for the parts of Rust.

use crate::syntax::grammar::{Grammar, Kind, Role};

pub static GRAMMAR: Grammar = Grammar {
    parser: tree_sitter_rust::LANGUAGE,
    kinds,
    roles,
    terminator: ";",
    compile_time_words: &["const fn "],
};

fn kinds(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Loop => &["for_expression", "while_expression", "loop_expression"],
        Kind::If => &["if_expression"],
        Kind::Switch => &["match_expression"],
        Kind::Function => &["function_item", "closure_expression"],
        Kind::Block => &["block"],
        Kind::Declarations => {
            &["source_file", "declaration_list", "field_declaration_list", "use_list"]
        }
        Kind::Scope => &[
            "source_file",
            "block",
            "function_item",
            "closure_expression",
            "for_expression",
            "while_expression",
            "if_expression",
            "match_arm",
            "impl_item",
            "mod_item",
        ],
        Kind::MemberScope => &["impl_item"],
        Kind::Identifier => &["identifier", "type_identifier", "shorthand_field_identifier"],
        Kind::Pattern => &[
            "tuple_pattern",
            "tuple_struct_pattern",
            "struct_pattern",
            "field_pattern",
            "slice_pattern",
            "reference_pattern",
            "ref_pattern",
            "mut_pattern",
            "match_pattern",
        ],
        Kind::Member => &["field_expression"],
        Kind::Index => &["index_expression"],
        Kind::Call => &["call_expression"],
        Kind::Arguments => &["arguments"],
        Kind::Sequence => &["array_expression", "tuple_expression"],
        Kind::Text => &["string_literal", "char_literal"],
        Kind::Integer => &["integer_literal"],
        Kind::Binary => &["binary_expression"],
        Kind::Unary => &["unary_expression", "reference_expression"],
        Kind::Cast => &["type_cast_expression"],
        Kind::Increment => &[],
        Kind::ExpressionStatement => &["expression_statement"],
        Kind::SimpleStatement => &["let_declaration"],
        Kind::Case => &[],
        Kind::Shorthand => &["shorthand_field_initializer"],
        Kind::This => &["self"],
        Kind::LoopExit => &["break_expression", "continue_expression"],
        Kind::Return => &["return_expression"],
        Kind::Import => &["use_declaration"],
        Kind::TypeArguments => &["type_arguments"],
        Kind::Attribute => &["attribute_item"],
        Kind::Else => &["else_clause"],
        Kind::ElseIf => &[],
        Kind::Labelled => &[],
        Kind::Constant => &["const_item", "static_item", "const_block"],
        Kind::Yield => &[],
        Kind::ConstructorCall => &[],
        Kind::Braces => &[],
    }
}

fn roles(role: Role) -> &'static [(&'static str, &'static str)] {
    match role {
        Role::Declared => &[
            ("let_declaration", "pattern"),
            ("let_condition", "pattern"),
            ("for_expression", "pattern"),
            ("match_arm", "pattern"),
            ("parameter", "pattern"),
            ("closure_parameters", ""),
            ("const_item", "name"),
            ("static_item", "name"),
        ],
        Role::Defined => &[
            ("function_item", "name"),
            ("struct_item", "name"),
            ("enum_item", "name"),
            ("macro_definition", "name"),
        ],
        Role::Assigned => {
            &[("assignment_expression", "left"), ("compound_assignment_expr", "left")]
        }
        Role::Value => &[
            ("assignment_expression", "right"),
            ("compound_assignment_expr", "right"),
            ("let_declaration", "value"),
            ("for_expression", "value"),
            ("field_initializer", "value"),
        ],
        Role::Receiver => &[("field_expression", "value"), ("index_expression", "")],
        Role::MemberName => &[
            ("field_expression", "field"),
            ("field_initializer", "field"),
            ("field_declaration", "name"),
            ("scoped_identifier", "name"),
            ("scoped_type_identifier", "name"),
        ],
        Role::Callee => &[("call_expression", "function"), ("macro_invocation", "macro")],
        Role::ArmBody => &[("match_arm", "value")],
    }
}
