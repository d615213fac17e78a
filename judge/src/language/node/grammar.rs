//! The parser's names for the parts of JavaScript and TypeScript.

use crate::syntax::grammar::{Grammar, Kind, Role};

pub static GRAMMAR: Grammar = Grammar {
    parser: tree_sitter_javascript::LANGUAGE,
    kinds,
    roles,
    terminator: ";",
    compile_time_words: &[],
};

pub static TYPESCRIPT: Grammar =
    Grammar { parser: tree_sitter_typescript::LANGUAGE_TYPESCRIPT, ..GRAMMAR };

fn kinds(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Loop => &["for_statement", "for_in_statement", "while_statement", "do_statement"],
        Kind::If => &["if_statement"],
        Kind::Switch => &["switch_statement"],
        Kind::Function => &[
            "function_declaration",
            "function_expression",
            "arrow_function",
            "method_definition",
            "generator_function",
            "generator_function_declaration",
        ],
        Kind::Block => &["statement_block"],
        Kind::Declarations => &["program", "class_body"],
        Kind::Scope => &[
            "program",
            "class_body",
            "statement_block",
            "function_declaration",
            "function_expression",
            "arrow_function",
            "method_definition",
            "generator_function",
            "generator_function_declaration",
            "function_type",
            "for_statement",
            "for_in_statement",
            "catch_clause",
        ],
        Kind::MemberScope => &["class_body"],
        Kind::Identifier => &[
            "identifier",
            "type_identifier",
            "shorthand_property_identifier",
            "shorthand_property_identifier_pattern",
        ],
        Kind::Pattern => &[
            "array_pattern",
            "object_pattern",
            "pair_pattern",
            "assignment_pattern",
            "object_assignment_pattern",
            "rest_pattern",
        ],
        Kind::Member => &["member_expression"],
        Kind::Index => &["subscript_expression"],
        Kind::Call => &["call_expression"],
        Kind::Arguments => &["arguments"],
        Kind::Sequence => &["array"],
        Kind::Text => &["string", "template_string"],
        Kind::Integer => &["number"],
        Kind::Binary => &["binary_expression"],
        Kind::Unary => &["unary_expression"],
        Kind::Cast => &[],
        Kind::Increment => &["update_expression"],
        Kind::ExpressionStatement => &["expression_statement"],
        Kind::SimpleStatement => &["lexical_declaration", "variable_declaration"],
        Kind::Case => &["switch_case", "switch_default"],
        Kind::Shorthand => &["shorthand_property_identifier"],
        Kind::This => &["this"],
        Kind::LoopExit => &["break_statement", "continue_statement"],
        Kind::Return => &["return_statement"],
        Kind::Import => &["import_statement"],
        Kind::TypeArguments => &["type_arguments"],
        Kind::Attribute => &[],
        Kind::Else => &["else_clause"],
        Kind::ElseIf => &[],
        Kind::Labelled => &["labeled_statement"],
        Kind::Constant => &[],
        Kind::Yield => &["yield_expression"],
        Kind::ConstructorCall => &[],
        Kind::Braces => &[],
    }
}

fn roles(role: Role) -> &'static [(&'static str, &'static str)] {
    match role {
        Role::Declared => &[
            ("variable_declarator", "name"),
            ("for_in_statement", "left"),
            ("formal_parameters", ""),
            ("arrow_function", "parameter"),
            ("required_parameter", "pattern"),
            ("optional_parameter", "pattern"),
            ("catch_clause", "parameter"),
        ],
        Role::Defined => &[
            ("function_declaration", "name"),
            ("generator_function_declaration", "name"),
            ("method_definition", "name"),
            ("class_declaration", "name"),
            ("interface_declaration", "name"),
            ("type_alias_declaration", "name"),
            ("enum_declaration", "name"),
        ],
        Role::Assigned => &[
            ("assignment_expression", "left"),
            ("augmented_assignment_expression", "left"),
            ("field_definition", "property"),
            ("public_field_definition", "name"),
        ],
        Role::Value => &[
            ("assignment_expression", "right"),
            ("augmented_assignment_expression", "right"),
            ("variable_declarator", "value"),
            ("for_in_statement", "right"),
            ("pair", "value"),
        ],
        Role::Receiver => &[("member_expression", "object"), ("subscript_expression", "object")],
        Role::MemberName => {
            &[("member_expression", "property"), ("pair", "key"), ("pair_pattern", "key")]
        }
        Role::Callee => &[("call_expression", "function")],
        Role::ArmBody => &[],
    }
}
