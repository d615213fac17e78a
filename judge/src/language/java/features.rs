//! What LeetCode's Java has and an older one does not.

use crate::syntax::{self, Syntax, descendants, field_name};
use crate::toolchain::feature::Feature;
use crate::toolchain::feature::Needs::{Unsupported, Version};
use crate::toolchain::feature::Usage::{Method, Name, Node};

/// Methods that these types have gained by Java 21.
const fn added(types: &'static str, methods: &'static [&'static str]) -> Feature {
    Feature::new(Version(21, 0), Name(methods))
        .of(types)
        .on_type(r"method $name\(.*\n +location: (interface|class|variable \w+ of type) ($owner)\b")
}

#[rustfmt::skip]
pub const FEATURES: &[Feature] = &[
    // javac itself knows the syntax that was still a preview in its version.
    Feature::new(Version(21, 0), Node(|_, node| node.child_count() == 0)).on_type("a preview feature"),
    Feature::new(Version(21, 0), Node(is_unnamed_variable)).on_type("'_' (is a keyword|used as an identifier)"),
    Feature::new(
        Unsupported("uses a string template. LeetCode has those, as a preview of Java 21, and no other \
            version does.\nInstall JDK 21, and set JAVA_HOME to its path."),
        Node(|_, node| node.kind() == "template_expression"),
    )
    .on_type("illegal escape character|string templates are a preview"),

    added(
        "List|ArrayList|LinkedList|Vector|Stack|Deque|ArrayDeque|LinkedHashSet|TreeSet|SortedSet|NavigableSet",
        &["getFirst", "getLast", "removeFirst", "removeLast", "addFirst", "addLast", "reversed"],
    ),
    added(
        "LinkedHashMap|TreeMap|SortedMap|NavigableMap",
        &["firstEntry", "lastEntry", "pollFirstEntry", "pollLastEntry", "putFirst", "putLast", "reversed",
            "sequencedKeySet", "sequencedValues", "sequencedEntrySet"],
    ),
    added("(Linked)?Hash(Map|Set)", &["newHashMap", "newHashSet", "newLinkedHashMap", "newLinkedHashSet"]),
    added(
        "Math|StrictMath",
        &["clamp", "ceilDiv", "ceilMod", "ceilDivExact", "divideExact", "floorDivExact", "unsignedMultiplyHigh"],
    ),
    added("Integer|Long", &["compress", "expand"]),
    added("BigInteger", &["parallelMultiply"]),
    added("StringBuilder|StringBuffer", &["repeat"]),
    added("String|Pattern", &["splitWithDelimiters"]),
    added("Thread", &["ofPlatform", "ofVirtual", "startVirtualThread", "threadId"]),
    Feature::new(Version(21, 0), Name(&["SequencedCollection", "SequencedSet", "SequencedMap"]))
        .on_type("symbol: +class $name"),
    Feature::new(Version(21, 0), Method(&["indexOf"]))
        .on_type(r"no suitable method found for indexOf\((char|int|String),int,int\)"),
    Feature::new(Version(21, 0), Node(|_, node| ["record_pattern", "type_pattern"].contains(&node.kind()))),
    Feature::new(Version(17, 0), Node(|_, node| node.kind() == "sealed")),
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

/// `_` is a mistake in Java 21 too, if the file reads it.
fn is_unnamed_variable(syntax: &Syntax, node: syntax::Node) -> bool {
    let is_declaration = |name: syntax::Node| {
        name.kind() != "identifier"
            || field_name(name) == "parameters"
            || name.parent().is_some_and(|own| own.kind() == "inferred_parameters")
    };
    let is_read = |name: syntax::Node| syntax.text(name) == "_" && !is_declaration(name);
    syntax.text(node) == "_" && !descendants(syntax.root()).into_iter().any(is_read)
}
