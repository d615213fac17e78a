//! The parser's names for the parts of Java.

use crate::syntax::grammar::{Grammar, Kind, Role};

pub static GRAMMAR: Grammar = Grammar {
    parser: tree_sitter_java::LANGUAGE,
    kinds,
    roles,
    terminator: ";",
    compile_time_words: &[],
};

fn kinds(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Loop => {
            &["for_statement", "enhanced_for_statement", "while_statement", "do_statement"]
        }
        Kind::If => &["if_statement"],
        Kind::Switch => &["switch_expression"],
        Kind::Function => &["method_declaration", "constructor_declaration", "lambda_expression"],
        Kind::Block => &["block", "constructor_body"],
        Kind::Declarations => &["program", "class_body", "interface_body"],
        Kind::Scope => &[
            "program",
            "class_body",
            "interface_body",
            "block",
            "constructor_body",
            "method_declaration",
            "constructor_declaration",
            "record_declaration",
            "lambda_expression",
            "for_statement",
            "enhanced_for_statement",
            "catch_clause",
            "try_with_resources_statement",
            "switch_block",
        ],
        Kind::MemberScope => &[],
        Kind::Identifier => &["identifier", "type_identifier"],
        Kind::Pattern => &[],
        Kind::Member => &["field_access"],
        Kind::Index => &["array_access"],
        Kind::Call => &["method_invocation"],
        Kind::Arguments => &["argument_list"],
        Kind::Sequence => &["array_initializer"],
        Kind::Text => &["string_literal", "character_literal"],
        Kind::Integer => &["decimal_integer_literal"],
        Kind::Binary => &["binary_expression"],
        Kind::Unary => &["unary_expression"],
        Kind::Cast => &["cast_expression"],
        Kind::Increment => &["update_expression"],
        Kind::ExpressionStatement => &["expression_statement"],
        Kind::SimpleStatement => &["local_variable_declaration"],
        Kind::Case => &["switch_block_statement_group"],
        Kind::Shorthand => &[],
        Kind::This => &["this"],
        Kind::LoopExit => &["break_statement", "continue_statement"],
        Kind::Return => &["return_statement"],
        Kind::Import => &["import_declaration"],
        Kind::TypeArguments => &["type_arguments"],
        Kind::Attribute => &[],
        Kind::Else => &[],
        Kind::ElseIf => &[],
        Kind::Labelled => &["labeled_statement"],
        Kind::Constant => &[],
        Kind::Yield => &[],
        Kind::ConstructorCall => &["explicit_constructor_invocation"],
        Kind::Braces => &[],
    }
}

fn roles(role: Role) -> &'static [(&'static str, &'static str)] {
    match role {
        Role::Declared => &[
            ("variable_declarator", "name"),
            ("formal_parameter", "name"),
            ("enhanced_for_statement", "name"),
            ("lambda_expression", "parameters"),
            ("inferred_parameters", ""),
            ("catch_formal_parameter", "name"),
            ("resource", "name"),
        ],
        Role::Defined => &[
            ("method_declaration", "name"),
            ("constructor_declaration", "name"),
            ("class_declaration", "name"),
            ("record_declaration", "name"),
            ("interface_declaration", "name"),
            ("enum_declaration", "name"),
        ],
        Role::Assigned => &[("assignment_expression", "left")],
        Role::Value => &[
            ("assignment_expression", "right"),
            ("variable_declarator", "value"),
            ("enhanced_for_statement", "value"),
        ],
        Role::Receiver => &[
            ("field_access", "object"),
            ("method_invocation", "object"),
            ("array_access", "array"),
        ],
        Role::MemberName => &[
            ("field_access", "field"),
            ("method_invocation", "name"),
            ("scoped_identifier", "name"),
            ("scoped_type_identifier", ""),
        ],
        Role::Callee => &[("method_invocation", "name")],
        Role::ArmBody => &[("switch_rule", "")],
    }
}
