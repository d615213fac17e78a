//! Edits of Python that cannot show a gap, and would only use up the time of the long run.

use std::ops::Range;

use crate::locate::Variant;
use crate::syntax::{Node, Syntax, descendants};

/// A value that is put in one of these is nearly always the same value, or else a crash.
const CONVERSIONS: [&str; 5] = ["int($)", "str($)", "list($)", "tuple($)", "''.join($)"];

pub fn remove(variants: &mut Vec<Variant>, syntax: &Syntax) {
    let annotations = Vec::from_iter(syntax.all(&["type"]).iter().map(Node::byte_range));
    let clauses = syntax.all(&["for_in_clause"]).into_iter();
    let targets = clauses.filter_map(|clause| clause.child_by_field_name("left"));
    let loop_variables = Vec::from_iter(targets.flat_map(descendants).map(|own| own.byte_range()));

    let old = |range: &Range<usize>| &syntax.source[range.clone()];
    variants.retain(|Variant { splices, .. }| {
        let (first, new) = &splices[0];
        let only_converts = CONVERSIONS.iter().any(|own| own.replace('$', old(first)) == *new);
        let is_in_annotation = splices.iter().all(|(range, _)| {
            annotations.iter().any(|own| own.start <= range.start && range.end <= own.end)
        });
        // The variable of a comprehension may have any name.
        let only_renames = splices.iter().any(|(range, _)| loop_variables.contains(range))
            && splices.iter().all(|(range, text)| old(range) == old(first) && text == new);
        !(only_converts || is_in_annotation || only_renames)
    });
}
