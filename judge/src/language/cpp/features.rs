//! What LeetCode's C++ has and an older compiler does not.

use crate::toolchain::feature::Feature;
use crate::toolchain::feature::Needs::Probe;
use crate::toolchain::feature::Usage::{Module, Node, Qualified};

#[rustfmt::skip]
const RANGES: &[&str] = &[
    "contains", "contains_subrange", "to", "fold_left", "fold_left_first", "fold_right", "iota",
    "find_last", "find_last_if",
];
#[rustfmt::skip]
const VIEWS: &[&str] = &[
    "zip", "zip_transform", "enumerate", "pairwise", "adjacent", "cartesian_product", "stride",
    "chunk", "chunk_by", "slide", "repeat", "join_with",
];

pub const FEATURES: &[Feature] = &[
    Feature::new(Probe("using std::ranges::$name;"), Qualified(&["ranges"], RANGES)),
    Feature::new(Probe("using std::views::$name;"), Qualified(&["views"], VIEWS)),
    Feature::new(Probe("using std::$name;"), Qualified(&["std"], &["format", "print", "println"])),
    Feature::new(Probe("#include <$name>"), Module(&["format", "print", "bits/extc++.h"])),
    Feature::new(Probe("#include <ext/pb_ds/assoc_container.hpp>"), Module(&["ext/pb_ds"])),
    Feature::new(
        Probe("auto probe = [](this auto) {};"),
        Node(|syntax, node| {
            syntax.text(node) == "this"
                && syntax.source[node.end_byte()..].trim_start().starts_with("auto")
        }),
    ),
];
