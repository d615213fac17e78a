//! What LeetCode's Node has and an older one does not, and its libraries.

use crate::toolchain::feature::Needs::Version;
use crate::toolchain::feature::Usage::{Global, Method, Module, Qualified};
use crate::toolchain::feature::{Feature, Library};

const ARRAY_METHODS: &[&str] = &["toSorted", "toReversed", "toSpliced", "with"];
#[rustfmt::skip]
const SET_METHODS: &[&str] = &[
    "union", "intersection", "difference", "symmetricDifference", "isSubsetOf", "isSupersetOf",
    "isDisjointFrom",
];
const ITERATOR_METHODS: &[&str] = &[
    "map", "filter", "flatMap", "forEach", "some", "every", "find", "reduce", "take", "drop",
    "toArray",
];

/// Node's errors do not name an object's type. So where one of these methods is missing, the worker
/// adds one that throws an error with the type in it.
pub const NEW_METHODS: [(&str, &[&str]); 3] =
    [("Array", ARRAY_METHODS), ("Set", SET_METHODS), ("Iterator", ITERATOR_METHODS)];

pub const FEATURES: &[Feature] = &[
    Feature::new(Version(20, 0), Method(ARRAY_METHODS)).on_type(r"Array\.prototype\.$name"),
    Feature::new(Version(21, 0), Qualified(&["Object", "Map"], &["groupBy"])),
    Feature::new(Version(22, 0), Method(SET_METHODS)).on_type(r"Set\.prototype\.$name"),
    Feature::new(Version(22, 0), Method(ITERATOR_METHODS)).on_type(r"Iterator\.prototype\.$name"),
];

/// A package, and the names from it that need no import.
macro_rules! package {
    ($name:literal, $($global:literal),+) => {
        Library {
            name: $name,
            usages: &[Global(&[$($global),+]), Module(&[$name])],
            install: concat!("npm install --global ", $name),
            probe: concat!("require('", $name, "');"),
            is_shown_by_doctor: false,
        }
    };
}

pub const LIBRARIES: &[Library] = &[
    Library { is_shown_by_doctor: true, ..package!("lodash", "_") },
    Library {
        is_shown_by_doctor: true,
        ..package!(
            "@datastructures-js/priority-queue",
            "PriorityQueue",
            "MinPriorityQueue",
            "MaxPriorityQueue"
        )
    },
    package!("@datastructures-js/queue", "Queue"),
    package!("@datastructures-js/deque", "Deque"),
    package!("@datastructures-js/stack", "Stack"),
    package!("@datastructures-js/set", "EnhancedSet"),
    package!("@datastructures-js/trie", "Trie"),
    package!("@datastructures-js/graph", "Graph", "DirectedGraph"),
    package!("@datastructures-js/heap", "Heap", "MinHeap", "MaxHeap"),
    package!("@datastructures-js/linked-list", "LinkedList", "DoublyLinkedList"),
    package!("@datastructures-js/binary-search-tree", "BinarySearchTree", "AvlTree"),
];

pub fn globals(library: &Library) -> &'static [&'static str] {
    if let [Global(names), ..] = library.usages { names } else { &[] }
}
