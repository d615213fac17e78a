//! What LeetCode's Java has and an older one does not.

use crate::toolchain::feature::Feature;
use crate::toolchain::feature::Needs::Version;
use crate::toolchain::feature::Usage::{Method, Node, Qualified};

#[rustfmt::skip]
const SEQUENCED_METHODS: &[&str] =
    &["getFirst", "getLast", "removeFirst", "removeLast", "addFirst", "addLast", "reversed"];

pub const FEATURES: &[Feature] = &[
    Feature::new(Version(21, 0), Method(SEQUENCED_METHODS)).on_type(
        r"method $name\(.*\n +location: (interface|class|variable \w+ of type) (List|ArrayList|LinkedList|Deque|ArrayDeque|LinkedHashSet|TreeSet|Stack)\b",
    ),
    Feature::new(Version(21, 0), Method(&["repeat"]))
        .on_type(r"method repeat\(.*\n +location: .*StringBuilder"),
    Feature::new(Version(21, 0), Qualified(&["Math"], &["clamp"])),
    Feature::new(Version(21, 0), Node(|_, node| ["record_pattern", "type_pattern"].contains(&node.kind()))),
    Feature::new(Version(16, 0), Method(&["toList"]))
        .on_type(r"method toList\(\)\n +location: .*\bStream<"),
    Feature::new(Version(16, 0), Node(|_, node| node.kind() == "record_declaration")),
    Feature::new(
        Version(16, 0),
        Node(|syntax, node| node.kind() == "instanceof_expression" && !syntax.field(node, "name").is_empty()),
    ),
    Feature::new(Version(15, 0), Method(&["formatted"]))
        .on_type(r"method formatted\(.*\n +location: .*\bString\b"),
    Feature::new(Version(15, 0), Node(|_, node| node.kind() == "\"\"\"")),
    Feature::new(Version(14, 0), Node(|_, node| ["switch_rule", "yield_statement"].contains(&node.kind()))),
];
