//! What LeetCode's Python has and an older one does not, and what only Python 2 has.

use crate::syntax::{Node, Syntax, parts};
use crate::toolchain::feature::Usage::{Global, Method, Module, Qualified};
use crate::toolchain::feature::{Feature, Library, Needs, Usage};

const V3_10: Needs = Needs::Version(3, 10);
const V3_11: Needs = Needs::Version(3, 11);
const PYTHON_2: Needs = Needs::Unsupported(
    "is Python 2, and the judge runs Python 3. Write it for LeetCode's Python3.",
);

const NEW_IN_3_10: &[&str] = &["pairwise", "TypeAlias", "correlation"];
const NEW_IN_3_11: &[&str] = &["cbrt", "exp2", "Self", "StrEnum"];

pub const FEATURES: &[Feature] = &[
    Feature::new(V3_10, Usage::Node(|_, node| node.kind() == "match_statement"))
        .on_type("SyntaxError"),
    Feature::new(V3_10, Global(NEW_IN_3_10)),
    Feature::new(V3_10, Qualified(&["itertools", "typing", "statistics"], NEW_IN_3_10)),
    Feature::new(V3_10, Method(&["bit_count"])).on_type("'int' (object )?has no attribute '$name'"),
    Feature::new(V3_10, Method(&["total"])).on_type("'Counter' object has no attribute '$name'"),
    Feature::new(V3_10, Usage::Node(is_new_keyword_argument)).on_type("TypeError"),
    Feature::new(V3_10, Usage::Node(|_, node| node.kind() == "|"))
        .on_type(r"for \|: '(type|types.GenericAlias|_GenericAlias)' and"),
    Feature::new(V3_11, Global(NEW_IN_3_11)),
    Feature::new(V3_11, Qualified(&["math", "typing", "enum"], NEW_IN_3_11)),
    Feature::new(V3_11, Method(&["to_bytes", "from_bytes"]))
        .on_type(r"$name\(\) missing required argument '(byteorder|length)'"),
    Feature::new(PYTHON_2, Global(&["xrange", "unichr", "basestring"])).on_type("NameError"),
    Feature::new(PYTHON_2, Qualified(&["sys"], &["maxint"])),
    Feature::new(PYTHON_2, Qualified(&["string"], &["lowercase", "uppercase", "letters"])),
    Feature::new(PYTHON_2, Method(&["iteritems", "iterkeys", "itervalues", "has_key"]))
        .on_type("(dict|Dict|Counter)' object has no attribute '$name'"),
    Feature::new(PYTHON_2, Usage::Node(|_, node| node.kind() == "print_statement")),
    Feature::new(PYTHON_2, Module(&["Queue"])).on_type("No module named '$name'"),
    // The worker says this only on the versions that have the limit.
    Feature::new(
        Needs::Unsupported(
            "recurses through a built-in function. Python 3.12 and 3.13 limit the depth of that, \
             and LeetCode does not.\nIf the recursion does end, install Python 3.11 or 3.14, and \
             set PYTHON to its path.",
        ),
        Usage::Node(|_, node| node.kind() == "call"),
    )
    .on_type("through a built-in"),
];

pub const SORTED_CONTAINERS: Library = Library {
    name: "sortedcontainers",
    usages: &[Global(&[
        "sortedcontainers",
        "SortedList",
        "SortedKeyList",
        "SortedDict",
        "SortedSet",
    ])],
    install: "$program -m pip install sortedcontainers\n\
        If pip refuses, use a virtual environment, or your system's package python3-sortedcontainers",
    probe: "import sortedcontainers",
    is_shown_by_doctor: true,
};

fn is_new_keyword_argument(syntax: &Syntax, call: Node) -> bool {
    let function = syntax.field(call, "function").rsplit('.').next().unwrap_or_default();
    let keywords: &[&str] = match function {
        "zip" => &["strict"],
        "dataclass" => &["slots", "kw_only"],
        "bisect" | "bisect_left" | "bisect_right" | "insort" | "insort_left" | "insort_right" => {
            &["key"]
        }
        _ => return false,
    };
    let arguments = call.child_by_field_name("arguments").map_or(Vec::new(), parts);
    arguments.into_iter().any(|argument| keywords.contains(&syntax.field(argument, "name")))
}
