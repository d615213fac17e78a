//! The parser's names for the parts of Python.

use crate::syntax::grammar::{Grammar, Kind, Role};

pub static GRAMMAR: Grammar = Grammar {
    parser: tree_sitter_python::LANGUAGE,
    kinds,
    roles,
    terminator: "",
    compile_time_words: &[],
};

fn kinds(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Loop => &["for_statement", "while_statement"],
        Kind::If => &["if_statement"],
        Kind::Switch => &["match_statement"],
        Kind::Function => &["function_definition", "lambda"],
        Kind::Block => &["block"],
        Kind::Declarations => &["module"],
        Kind::Scope => &[
            "module",
            "function_definition",
            "lambda",
            "class_definition",
            "list_comprehension",
            "set_comprehension",
            "dictionary_comprehension",
            "generator_expression",
        ],
        Kind::MemberScope => &["class_definition"],
        Kind::Identifier => &["identifier"],
        Kind::Pattern => &[
            "pattern_list",
            "tuple_pattern",
            "list_pattern",
            "list_splat_pattern",
            "dictionary_splat_pattern",
            "as_pattern_target",
        ],
        Kind::Member => &["attribute"],
        Kind::Index => &["subscript"],
        Kind::Call => &["call"],
        Kind::Arguments => &["argument_list"],
        Kind::Sequence => &["list", "tuple"],
        Kind::Text => &["string"],
        Kind::Integer => &["integer"],
        Kind::Binary => &["binary_operator", "boolean_operator", "comparison_operator"],
        Kind::Unary => &["unary_operator", "not_operator"],
        Kind::Cast => &[],
        Kind::Increment => &[],
        Kind::ExpressionStatement => &["expression_statement"],
        Kind::SimpleStatement => &["delete_statement"],
        Kind::Case => &[],
        Kind::Shorthand => &[],
        Kind::This => &[],
        Kind::LoopExit => &["break_statement", "continue_statement"],
        Kind::Return => &["return_statement"],
        Kind::Import => &["import_statement", "import_from_statement", "future_import_statement"],
        Kind::TypeArguments => &["type"],
        Kind::Attribute => &[],
        Kind::Else => &["else_clause"],
        Kind::ElseIf => &["elif_clause"],
        Kind::Labelled => &[],
        Kind::Constant => &[],
        Kind::Yield => &["yield"],
        Kind::ConstructorCall => &[],
        Kind::Braces => &[],
    }
}

fn roles(role: Role) -> &'static [(&'static str, &'static str)] {
    match role {
        Role::Declared => &[
            ("assignment", "left"),
            ("for_statement", "left"),
            ("for_in_clause", "left"),
            ("named_expression", "name"),
            ("as_pattern", "alias"),
            ("parameters", ""),
            ("lambda_parameters", ""),
            ("typed_parameter", ""),
            ("default_parameter", "name"),
            ("typed_default_parameter", "name"),
        ],
        Role::Defined => &[("function_definition", "name"), ("class_definition", "name")],
        Role::Assigned => &[("assignment", "left"), ("augmented_assignment", "left")],
        Role::Value => &[
            ("assignment", "right"),
            ("augmented_assignment", "right"),
            ("for_statement", "right"),
            ("for_in_clause", "right"),
            ("keyword_argument", "value"),
            ("pair", "value"),
        ],
        Role::Receiver => &[("attribute", "object"), ("subscript", "value")],
        Role::MemberName => &[("attribute", "attribute"), ("keyword_argument", "name")],
        Role::Callee => &[("call", "function")],
        Role::ArmBody => &[("case_clause", "consequence")],
    }
}
