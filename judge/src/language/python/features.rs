//! What LeetCode's Python has and an older one does not, and what only Python 2 has.

use crate::syntax::{Node, Syntax, descendants, field_name, parts};
use crate::toolchain::feature::Usage::{Global, Method, Module, Name, Qualified};
use crate::toolchain::feature::{Feature, Library, Needs, Usage};

const V3_10: Needs = Needs::Version(3, 10);
const V3_11: Needs = Needs::Version(3, 11);
const V3_12: Needs = Needs::Version(3, 12);
const V3_13: Needs = Needs::Version(3, 13);
const V3_14: Needs = Needs::Version(3, 14);
const PYTHON_2: Needs = Needs::Unsupported(
    "is Python 2, and the judge runs Python 3. Write it for LeetCode's Python3.",
);

/// Names that a module or a type has gained, however the file reaches them.
const fn added(needs: Needs, owner: &'static str, names: &'static [&'static str]) -> Feature {
    Feature::new(needs, Name(names)).of(owner).on_type(
        "name '$name' (is not defined|from '$owner')|'$owner' (object )?has no attribute '$name'",
    )
}

/// The same, for names that a learner may well use by mistake as functions of their own.
const fn member(needs: Needs, owner: &'static str, names: &'static [&'static str]) -> Feature {
    added(needs, owner, names)
        .on_type("name '$name' from '$owner'|'$owner' (object )?has no attribute '$name'")
}

const fn grammar(needs: Needs, is_used: fn(&Syntax, Node) -> bool) -> Feature {
    Feature::new(needs, Usage::Node(is_used)).on_type("SyntaxError")
}

const fn keyword(needs: Needs, is_used: fn(&Syntax, Node) -> bool) -> Feature {
    Feature::new(needs, Usage::Node(is_used)).on_type("TypeError: .*(keyword|takes)")
}

#[rustfmt::skip]
pub const FEATURES: &[Feature] = &[
    grammar(V3_10, |_, node| node.kind() == "match_statement"),
    grammar(V3_11, |_, node| node.kind() == "except_clause" && node.child(1).is_some_and(|own| own.kind() == "*")),
    grammar(V3_12, |_, node| node.kind() == "type_alias_statement" || field_name(node) == "type_parameters"),
    grammar(V3_12, is_unrestricted_f_string),
    grammar(V3_14, |syntax, node| node.kind() == "string_start" && syntax.text(node).contains(['t', 'T'])),
    grammar(V3_14, |_, node| node.kind() == "," && node.parent().is_some_and(|own| own.kind() == "except_clause")),

    added(V3_10, "itertools", &["pairwise"]),
    added(V3_10, "statistics", &["correlation", "covariance", "linear_regression"]),
    added(V3_10, "typing", &["Concatenate", "ParamSpec", "TypeAlias", "TypeGuard"]),
    member(V3_10, "int", &["bit_count"]),
    member(V3_10, "Counter", &["total"]),
    added(V3_11, "math", &["cbrt", "exp2"]),
    added(V3_11, "typing", &["LiteralString", "Never", "NotRequired", "Required", "Self", "TypeVarTuple", "Unpack", "assert_never"]),
    member(V3_11, "enum", &["StrEnum"]),
    member(V3_11, "operator", &["call"]),
    added(V3_12, "itertools", &["batched"]),
    added(V3_12, "math", &["sumprod"]),
    added(V3_12, "random", &["binomialvariate"]),
    added(V3_12, "typing", &["TypeAliasType", "override"]),
    member(V3_12, "(int|Fraction)", &["is_integer"]),
    added(V3_13, "math", &["fma"]),
    added(V3_13, "re", &["PatternError"]),
    added(V3_13, "statistics", &["kde", "kde_random"]),
    added(V3_13, "typing", &["NoDefault", "ReadOnly", "TypeIs"]),
    member(V3_13, "copy", &["replace"]),
    member(V3_13, "(array.)?array", &["clear"]),
    added(V3_14, "heapq", &["heapify_max", "heappop_max", "heappush_max", "heappushpop_max", "heapreplace_max"]),
    added(V3_14, "functools", &["Placeholder"]),
    added(V3_14, "operator", &["is_none", "is_not_none"]),
    member(V3_14, "(float|complex|Fraction|decimal.Decimal)", &["from_number"]),
    member(V3_14, "bytearray", &["resize"]),

    keyword(V3_10, |syntax, call| passes(syntax, call, &["zip"], &["strict"])),
    keyword(V3_10, |syntax, call| passes(syntax, call, &["dataclass", "field"], &["slots", "kw_only"])),
    keyword(V3_10, |syntax, call| passes(syntax, call, BISECTIONS, &["key"])),
    keyword(V3_13, |syntax, call| passes(syntax, call, &["batched"], &["strict"])),
    keyword(V3_13, |syntax, call| passes(syntax, call, &["replace"], &["count"])),
    keyword(V3_14, |syntax, call| passes(syntax, call, &["map"], &["strict"])),
    keyword(V3_14, |syntax, call| passes(syntax, call, &["reduce"], &["initial"])),

    Feature::new(V3_10, Usage::Node(|_, node| node.kind() == "|"))
        .on_type(r"for \|: '(type|types.GenericAlias|_GenericAlias)' and"),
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

pub const NUMPY: Library = Library {
    name: "numpy",
    usages: &[Module(&["numpy"])],
    install: "$program -m pip install numpy",
    probe: "import numpy",
    is_shown_by_doctor: false,
};

const BISECTIONS: &[&str] =
    &["bisect", "bisect_left", "bisect_right", "insort", "insort_left", "insort_right"];

/// Whether this is a call of one of these functions, with one of these keyword arguments.
fn passes(syntax: &Syntax, call: Node, functions: &[&str], keywords: &[&str]) -> bool {
    let function = syntax.field(call, "function").rsplit('.').next().unwrap_or_default();
    let arguments = call.child_by_field_name("arguments").map_or(Vec::new(), parts);
    functions.contains(&function)
        && arguments.into_iter().any(|argument| keywords.contains(&syntax.field(argument, "name")))
}

/// Before 3.12, the code inside an f-string could not have the string's own quote or a backslash.
fn is_unrestricted_f_string(syntax: &Syntax, string: Node) -> bool {
    let Some(start) = string.child(0).filter(|own| own.kind() == "string_start") else {
        return false;
    };
    let quote = syntax.text(start).trim_start_matches(char::is_alphabetic);
    let is_unrestricted = |code: &str| code.contains(quote) || code.contains('\\');
    let mut fields = descendants(string).into_iter().filter(|own| own.kind() == "interpolation");
    !syntax.root().has_error() && fields.any(|field| is_unrestricted(syntax.text(field)))
}
