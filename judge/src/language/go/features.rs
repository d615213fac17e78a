//! What LeetCode's Go has and an older one does not, and its library gods.

use crate::syntax::grammar::Role;
use crate::syntax::{Node, Syntax};
use crate::toolchain::feature::Needs::Version;
use crate::toolchain::feature::Usage::{self, Module, Qualified};
use crate::toolchain::feature::{Feature, Library};

#[rustfmt::skip]
const SLICES_IN_1_21: &[&str] = &[
    "BinarySearch", "BinarySearchFunc", "Clip", "Clone", "Compact", "CompactFunc", "Compare",
    "CompareFunc", "Contains", "ContainsFunc", "Delete", "DeleteFunc", "Equal", "EqualFunc", "Grow",
    "Index", "IndexFunc", "Insert", "IsSorted", "IsSortedFunc", "Max", "MaxFunc", "Min", "MinFunc",
    "Replace", "Reverse", "Sort", "SortFunc", "SortStableFunc",
];
#[rustfmt::skip]
const SLICES_IN_1_23: &[&str] = &[
    "All", "AppendSeq", "Backward", "Chunk", "Collect", "Repeat", "Sorted", "SortedFunc",
    "SortedStableFunc", "Values",
];
const RANGE: Usage = Usage::Node(|_, node| node.kind() == "range_clause");

pub const FEATURES: &[Feature] = &[
    Feature::new(Version(1, 20), Qualified(&["strings"], &["CutPrefix", "CutSuffix"])),
    Feature::new(Version(1, 21), Usage::Node(calls_new_built_in)),
    Feature::new(Version(1, 21), Module(&["slices", "maps", "cmp"])),
    Feature::new(Version(1, 21), Qualified(&["slices"], SLICES_IN_1_21)),
    Feature::new(
        Version(1, 21),
        Qualified(&["maps"], &["Clone", "Copy", "DeleteFunc", "Equal", "EqualFunc"]),
    ),
    Feature::new(Version(1, 21), Qualified(&["cmp"], &["Compare", "Less", "Ordered"])),
    Feature::new(Version(1, 22), Qualified(&["slices"], &["Concat"])),
    Feature::new(Version(1, 22), Qualified(&["cmp"], &["Or"])),
    Feature::new(Version(1, 22), RANGE)
        .on_type("cannot range over .*(type (int|byte)|untyped int)"),
    Feature::new(Version(1, 23), RANGE).on_type(r"cannot range over .*type func\("),
    Feature::new(Version(1, 23), Module(&["iter"])),
    Feature::new(Version(1, 23), Qualified(&["iter"], &["Seq", "Seq2", "Pull", "Pull2"])),
    Feature::new(Version(1, 23), Qualified(&["slices"], SLICES_IN_1_23)),
    Feature::new(
        Version(1, 23),
        Qualified(&["maps"], &["All", "Collect", "Insert", "Keys", "Values"]),
    ),
];

fn calls_new_built_in(syntax: &Syntax, node: Node) -> bool {
    syntax.is_global(node, &["min", "max", "clear"]) && syntax.has_role(node, Role::Callee)
}

/// Each module's path and version. Version 2 is generic.
pub const GODS_MODULES: [(&str, &str); 2] =
    [("github.com/emirpasic/gods", "v1.18.1"), ("github.com/emirpasic/gods/v2", "v2.0.0-alpha")];
#[rustfmt::skip]
pub const GODS_PACKAGES: &[&str] = &[
    "arraylist", "singlylinkedlist", "doublylinkedlist", "arrayqueue", "linkedlistqueue",
    "priorityqueue", "circularbuffer", "arraystack", "linkedliststack", "hashset", "treeset",
    "linkedhashset", "hashmap", "treemap", "linkedhashmap", "hashbidimap", "treebidimap",
    "binaryheap", "redblacktree", "avltree", "btree", "utils", "containers",
];
#[rustfmt::skip]
const GODS_NAME: Usage = Qualified(GODS_PACKAGES, &[
    "New", "NewWith", "NewWithIntComparator", "NewWithStringComparator", "List", "Queue", "Stack",
    "Set", "Map", "Heap", "Tree", "Comparator", "IntComparator", "StringComparator",
]);

pub const LIBRARIES: &[Library] = &[
    Library {
        name: "gods v2",
        usages: &[Usage::Node(|syntax, node| {
            uses_gods(syntax, node) && is_version_2(syntax, node)
        })],
        install: "$program mod download github.com/emirpasic/gods/v2@v2.0.0-alpha",
        probe: "import _ \"github.com/emirpasic/gods/v2/utils\"",
        is_shown_by_doctor: false,
    },
    Library {
        name: "gods",
        usages: &[Usage::Node(|syntax, node| {
            uses_gods(syntax, node) && !is_version_2(syntax, node)
        })],
        install: "$program mod download github.com/emirpasic/gods@v1.18.1",
        probe: "import _ \"github.com/emirpasic/gods/utils\"",
        is_shown_by_doctor: true,
    },
];

fn uses_gods(syntax: &Syntax, node: Node) -> bool {
    GODS_NAME.matches(syntax, node) || Module(&[GODS_MODULES[0].0]).matches(syntax, node)
}

/// Only version 2 takes type arguments, as in `hashset.New[string]()`.
pub fn is_version_2(syntax: &Syntax, node: Node) -> bool {
    syntax.text(node).contains("/v2/") || syntax.source[node.end_byte()..].starts_with('[')
}
