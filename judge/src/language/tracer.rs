//! What a language provides to `trace`: a printer of values, and the statements that call it.
//!
//! A printer writes one line for each event, on the solution's standard output:
//!
//! - a step: the byte 0x1E, and the number of its probe;
//! - a value: the byte 0x1F, the number of its probe, a space, and the text of the value;
//! - the end of a call: the byte 0x1D.
//!
//! A printer separates items with commas, and cuts a value with `…` after about 4,000 characters. It
//! puts the items of a list in square brackets, and those of a set or a map in braces. It prints
//! nothing for a value that it cannot show, and it calls none of the solution's own code.
//!
//! It shows a tree or a linked list in LeetCode's notation, as in `TreeNode[1,null,2]`, with at most 100
//! nodes. A node that it has shown already is `back to 2`, so a cycle ends.
//!
//! Of every 200,000 steps in a call, it prints the first 10,001. After the first of these windows, or
//! after 4 MiB of values, it prints only steps. So a slow solution runs on at nearly its own speed,
//! and the last window shows where it spends its time.

use crate::syntax::{Node, Splice, Syntax};

pub struct Tracer {
    /// Reports a step. `$probe` stands for the number of the probe.
    pub step: &'static str,
    /// Reports the value of the variable `$name`.
    pub value: &'static str,
    /// These go before and after a part of a condition. They report its value, and give that value on.
    pub operand: (&'static str, &'static str),
    /// The same for the argument of a call, if that needs other code.
    pub item: Option<(&'static str, &'static str)>,
    /// Whether an expression means the same inside `operand`.
    pub can_be_operand: fn(&Syntax, Node) -> bool,
    /// Whether the language says that the left side of a comparison is worked out first.
    pub evaluates_in_order: bool,
    /// These go at the start and at the end of a function. Together they report the end of a call.
    pub function_start: &'static str,
    pub function_end: &'static str,
    /// In a language where a block ends with its value: a statement that keeps the value after it in
    /// `trace_result_`, so that variables can still be read.
    pub keep_result: Option<&'static str>,
    /// The start of a statement that keeps a returned value in `trace_result_`. `$type` stands for the
    /// type of the function's result.
    pub keep_returned: &'static str,
    /// Whether a block is marked by its indentation, and not by braces.
    pub is_indented: bool,
    /// Whether a variable can still be read after this use of it, which may have changed it.
    pub can_read_after: fn(&Syntax, Node) -> bool,
    /// The methods that give an iterator or a view, through which their collection can be changed.
    pub view_methods: &'static [&'static str],
    /// The changes that turn short forms, such as the file's own macros for loops, into ordinary code.
    pub expand: fn(&Syntax) -> Vec<Splice>,
    /// The changes that let the printer show the file's own types.
    pub make_types_printable: fn(&Syntax) -> Vec<Splice>,
    /// Adds the printer to the source. Every line must keep its number.
    pub add_printer: fn(String) -> String,
}

/// The parts that most languages have in common.
pub const DEFAULT: Tracer = Tracer {
    step: "",
    value: "",
    operand: ("", ""),
    item: None,
    can_be_operand: |_, _| true,
    evaluates_in_order: true,
    function_start: "",
    function_end: "",
    keep_result: None,
    keep_returned: "$type trace_result_ = ",
    is_indented: false,
    can_read_after: |_, _| true,
    view_methods: &[],
    expand: |_| Vec::new(),
    make_types_printable: |_| Vec::new(),
    add_printer: |source| source,
};
