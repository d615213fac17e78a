//! The parser's names for the parts of Go.

use crate::syntax::grammar::{Grammar, Kind, Role};

pub static GRAMMAR: Grammar = Grammar {
    parser: tree_sitter_go::LANGUAGE,
    kinds,
    roles,
    terminator: "",
    compile_time_words: &[],
};

fn kinds(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Loop => &["for_statement"],
        Kind::If => &["if_statement"],
        Kind::Switch => {
            &["expression_switch_statement", "type_switch_statement", "select_statement"]
        }
        Kind::Function => &["function_declaration", "method_declaration", "func_literal"],
        Kind::Block => &["statement_list"],
        Kind::Declarations => {
            &["source_file", "field_declaration_list", "import_spec_list", "var_spec_list"]
        }
        Kind::Scope => &[
            "source_file",
            "block",
            "function_declaration",
            "method_declaration",
            "func_literal",
            "function_type",
            "for_statement",
            "if_statement",
            "expression_switch_statement",
            "expression_case",
            "default_case",
        ],
        Kind::MemberScope => &[],
        Kind::Identifier => &["identifier", "type_identifier", "package_identifier"],
        Kind::Pattern => &["expression_list"],
        Kind::Member => &["selector_expression"],
        Kind::Index => &["index_expression", "slice_expression"],
        Kind::Call => &["call_expression"],
        Kind::Arguments => &["argument_list"],
        Kind::Sequence => &["literal_value"],
        Kind::Text => &["interpreted_string_literal", "rune_literal"],
        Kind::Integer => &["int_literal"],
        Kind::Binary => &["binary_expression"],
        Kind::Unary => &["unary_expression"],
        Kind::Cast => &[],
        Kind::Increment => &["inc_statement", "dec_statement"],
        Kind::ExpressionStatement => &["expression_statement"],
        Kind::SimpleStatement => &[
            "short_var_declaration",
            "var_declaration",
            "assignment_statement",
            "inc_statement",
            "dec_statement",
        ],
        Kind::Case => &[],
        Kind::Shorthand => &[],
        Kind::This => &[],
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
        Kind::ConstructorCall => &[],
        Kind::Braces => &["block"],
    }
}

fn roles(role: Role) -> &'static [(&'static str, &'static str)] {
    match role {
        Role::Declared => &[
            ("short_var_declaration", "left"),
            ("range_clause", "left"),
            ("var_spec", "name"),
            ("const_spec", "name"),
            ("parameter_declaration", "name"),
            ("variadic_parameter_declaration", "name"),
        ],
        Role::Defined => &[
            ("function_declaration", "name"),
            ("method_declaration", "name"),
            ("type_spec", "name"),
            ("type_alias", "name"),
        ],
        Role::Assigned => &[("assignment_statement", "left")],
        Role::Value => &[
            ("assignment_statement", "right"),
            ("short_var_declaration", "right"),
            ("var_spec", "value"),
            ("range_clause", "right"),
            ("keyed_element", "value"),
        ],
        Role::Receiver => &[
            ("selector_expression", "operand"),
            ("index_expression", "operand"),
            ("slice_expression", "operand"),
            ("qualified_type", "package"),
        ],
        Role::MemberName => &[
            ("selector_expression", "field"),
            ("qualified_type", "name"),
            ("field_declaration", "name"),
        ],
        Role::Callee => &[("call_expression", "function")],
        Role::ArmBody => &[("expression_case", ""), ("type_case", ""), ("default_case", "")],
    }
}
