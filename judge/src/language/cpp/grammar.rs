//! The parser's names for the parts of C++.

use crate::syntax::grammar::{Grammar, Kind, Role};

pub static GRAMMAR: Grammar = Grammar {
    parser: tree_sitter_cpp::LANGUAGE,
    kinds,
    roles,
    terminator: ";",
    compile_time_words: &["constexpr ", "consteval "],
};

fn kinds(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Loop => &["for_statement", "for_range_loop", "while_statement", "do_statement"],
        Kind::If => &["if_statement"],
        Kind::Switch => &["switch_statement"],
        Kind::Function => &["function_definition", "lambda_expression"],
        Kind::Block => &["compound_statement"],
        Kind::Declarations => &[
            "translation_unit",
            "field_declaration_list",
            "declaration_list",
            "preproc_if",
            "preproc_ifdef",
            "preproc_else",
        ],
        Kind::Scope => &[
            "translation_unit",
            "field_declaration_list",
            "compound_statement",
            "function_definition",
            "lambda_expression",
            "for_statement",
            "for_range_loop",
            "while_statement",
            "if_statement",
            "catch_clause",
        ],
        Kind::MemberScope => &[],
        Kind::Identifier => {
            &["identifier", "type_identifier", "field_identifier", "namespace_identifier"]
        }
        Kind::Pattern => &[
            "init_declarator",
            "reference_declarator",
            "pointer_declarator",
            "array_declarator",
            "function_declarator",
            "structured_binding_declarator",
        ],
        Kind::Member => &["field_expression"],
        Kind::Index => &["subscript_expression"],
        Kind::Call => &["call_expression"],
        Kind::Arguments => &["argument_list"],
        Kind::Sequence => &["initializer_list"],
        Kind::Text => &["string_literal", "char_literal"],
        Kind::Integer => &["number_literal"],
        Kind::Binary => &["binary_expression"],
        Kind::Unary => &["unary_expression", "pointer_expression"],
        Kind::Cast => &["cast_expression"],
        Kind::Increment => &["update_expression"],
        Kind::ExpressionStatement => &["expression_statement"],
        Kind::SimpleStatement => &["declaration"],
        Kind::Case => &["case_statement"],
        Kind::Shorthand => &[],
        Kind::This => &["this"],
        Kind::LoopExit => &["break_statement", "continue_statement"],
        Kind::Return => &["return_statement"],
        Kind::Import => &["preproc_include"],
        Kind::TypeArguments => &["template_argument_list"],
        Kind::Attribute => &[],
        Kind::Else => &["else_clause"],
        Kind::ElseIf => &[],
        Kind::Labelled => &["labeled_statement"],
        Kind::Constant => &[],
        Kind::Yield => &[],
        Kind::ConstructorCall => &[],
        Kind::Braces => &[],
    }
}

fn roles(role: Role) -> &'static [(&'static str, &'static str)] {
    match role {
        Role::Declared => &[
            ("declaration", "declarator"),
            ("field_declaration", "declarator"),
            ("parameter_declaration", "declarator"),
            ("optional_parameter_declaration", "declarator"),
            ("for_range_loop", "declarator"),
        ],
        Role::Defined => &[
            ("function_definition", "declarator"),
            ("class_specifier", "name"),
            ("struct_specifier", "name"),
            ("preproc_def", "name"),
            ("preproc_function_def", "name"),
            ("alias_declaration", "name"),
            ("type_definition", "declarator"),
            ("namespace_alias_definition", "name"),
        ],
        Role::Assigned => &[("assignment_expression", "left")],
        Role::Value => &[
            ("assignment_expression", "right"),
            ("init_declarator", "value"),
            ("for_range_loop", "right"),
        ],
        Role::Receiver => &[("field_expression", "argument"), ("subscript_expression", "argument")],
        Role::MemberName => &[("field_expression", "field"), ("qualified_identifier", "name")],
        Role::Callee => &[("call_expression", "function")],
        Role::ArmBody => &[],
    }
}
