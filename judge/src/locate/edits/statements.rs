//! A statement that is in the wrong place, or should not be there, or is missing.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

use super::{Editor, Rank, has_kind};
use crate::language::syntax::{Node, Splice, ancestors, parts};

const BLOCKS: [&str; 4] = ["block", "statement_block", "compound_statement", "statement_list"];
/// No more than so many statements are indented wrongly together.
const LONGEST_RUN: usize = 4;
/// In bytes: past a whole loop, but not across a large file.
const FARTHEST_MOVE: usize = 1_500;

/// The start of a line, at which a statement could be put.
struct Place<'a> {
    at: usize,
    depth: usize,
    indent: &'a str,
}

impl<'a> Editor<'a> {
    pub fn move_statements(&mut self) {
        let is_block = |node: &Node| {
            BLOCKS.contains(&node.kind())
                && !parts(*node).iter().any(|part| part.kind() == "statement_list")
        };
        let blocks = Vec::from_iter(self.nodes.iter().copied().filter(is_block));
        let mut statements =
            Vec::from_iter(blocks.iter().copied().flat_map(parts).map(|own| own.byte_range()));
        statements.sort_by_key(|range| range.start);
        let places = Vec::from_iter(blocks.iter().flat_map(|&block| self.places(block)));
        for &block in &blocks {
            let (own, depth) = (parts(block), depth(block));
            for run in (1..=LONGEST_RUN).flat_map(|length| own.windows(length)) {
                let range = run[0].start_byte()..run[run.len() - 1].end_byte();
                if run.len() == 1 {
                    self.add(run[0], vec![self.removal(run)], Rank::Unlikely);
                }
                let near = range.start.saturating_sub(FARTHEST_MOVE)..range.end + FARTHEST_MOVE;
                for place in places
                    .iter()
                    .filter(|place| near.contains(&place.at) && !range.contains(&place.at))
                {
                    let between = range.end.min(place.at)..range.start.max(place.at);
                    let levels = place.depth.abs_diff(depth);
                    let cost = match (run.len(), passed(&statements, &between), levels) {
                        (_, 0, 0) => continue,
                        (1, 0, 1) => Rank::Likely,
                        (1, 0, _) | (1, 1, 0) | (_, 0, 1) => Rank::Possible,
                        (1, 1, 1) | (1, 2, 0 | 1) => Rank::Unlikely,
                        _ => continue,
                    };
                    let moved = (place.at..place.at, self.indented(run[0], &range, place.indent));
                    self.add(run[0], vec![self.removal(run), moved], cost);
                }
            }
            self.count_a_turn(block);
        }
    }

    /// Giving up where it should go on, or the reverse.
    pub fn swap_exits(&mut self) {
        let is_exit =
            |node: &Node| node.is_named() && has_kind(*node, &["return_", "continue_", "break_"]);
        let exits = Vec::from_iter(self.nodes.iter().copied().filter(is_exit));
        let texts = BTreeSet::from_iter(
            exits.iter().map(|&exit| self.syntax.text(exit).trim_end_matches(';')),
        );
        for &exit in &exits {
            let end = if self.syntax.text(exit).ends_with(';') { ";" } else { "" };
            for other in texts.iter().chain(&["continue", "break"]) {
                self.replace(exit, format!("{other}{end}"), Rank::Possible);
            }
        }
    }

    /// A count that is never raised may want raising at the end of a loop.
    fn count_a_turn(&mut self, block: Node<'a>) {
        let is_a_loop = ancestors(block).take(2).any(|outer| has_kind(outer, &["for_", "while"]));
        let (Some(place), Some(&last)) =
            (self.places(block).pop().filter(|_| is_a_loop), parts(block).last())
        else {
            return;
        };
        let end = self.language.grammar.terminator;
        let before = &self.syntax.source[..place.at];
        for name in
            self.names.known_at(last.start_byte()).into_iter().filter(|name| {
                self.names.is_number(name) || before.contains(&format!("return {name}"))
            })
        {
            let splices = vec![(place.at..place.at, format!("{}{name} += 1{end}\n", place.indent))];
            self.edits.push(super::Edit {
                splices,
                line: before.lines().count(),
                cost: Rank::Unlikely,
            });
        }
    }

    fn places(&self, block: Node<'a>) -> Vec<Place<'a>> {
        let own = parts(block);
        let Some(indent) = own.first().and_then(|&first| self.syntax.indent_of(first)) else {
            return Vec::new();
        };
        let first = own[0].start_byte() - indent.len();
        let others = own.iter().filter_map(|statement| self.end_of_line(statement.end_byte()));
        let depth = depth(block);
        [first].into_iter().chain(others).map(|at| Place { at, depth, indent }).collect()
    }

    /// The start of the next line, if only a comment stands between.
    fn end_of_line(&self, at: usize) -> Option<usize> {
        let rest = self.syntax.source[at..]
            .split_inclusive('\n')
            .next()
            .filter(|rest| rest.ends_with('\n'))?;
        let text = rest.trim().trim_start_matches(';').trim_start();
        (text.is_empty() || text.starts_with(self.language.comment)).then_some(at + rest.len())
    }

    fn removal(&self, run: &[Node]) -> Splice {
        let (start, end) = (run[0].start_byte(), run[run.len() - 1].end_byte());
        let range = match self.syntax.indent_of(run[0]).zip(self.end_of_line(end)) {
            Some((indent, next)) => start - indent.len()..next,
            None => {
                start
                    ..self.syntax.source.len()
                        - self.syntax.source[end..].trim_start_matches([';', ' ']).len()
            }
        };
        (range, String::new())
    }

    fn indented(&self, first: Node, range: &Range<usize>, indent: &str) -> String {
        let own = self.syntax.indent_of(first).unwrap_or_default();
        let line = |line: &str| format!("{indent}{}\n", line.strip_prefix(own).unwrap_or(line));
        self.syntax.source[range.clone()].lines().map(line).collect()
    }
}

fn depth(block: Node) -> usize {
    [block]
        .into_iter()
        .chain(ancestors(block))
        .filter(|outer| BLOCKS[..3].contains(&outer.kind()))
        .count()
}

/// How many statements lie wholly in this stretch, not counting those inside them.
fn passed(in_order: &[Range<usize>], between: &Range<usize>) -> usize {
    let next = |from: usize| {
        let later = in_order[in_order.partition_point(|own| own.start < from)..].iter();
        later
            .take_while(|own| own.start < between.end)
            .map(|own| own.end)
            .find(|&end| end <= between.end)
    };
    successors(next(between.start), |&end| next(end)).count()
}
