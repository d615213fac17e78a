//! Edits for a statement that is in the wrong place, should not be there, or is missing.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

use super::{Edit, Editor, Rank};
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Splice, ancestors, parts};

/// At most this many statements are moved together.
const MAX_MOVED_STATEMENTS: usize = 4;
/// In bytes. This is enough to move past a whole loop, but not across a large file.
const MAX_MOVE_DISTANCE: usize = 1_500;

/// The start of a line, at which a statement could be put.
struct Place<'a> {
    at: usize,
    depth: usize,
    indent: &'a str,
}

impl<'a> Editor<'a> {
    pub fn move_statements(&mut self) {
        let blocks = self.nodes_of(Kind::Block);
        let mut statements =
            Vec::from_iter(blocks.iter().copied().flat_map(parts).map(|own| own.byte_range()));
        statements.sort_by_key(|range| range.start);
        let places = Vec::from_iter(blocks.iter().flat_map(|&block| self.places(block)));
        for &block in &blocks {
            let (own, depth) = (parts(block), self.depth(block));
            for run in (1..=MAX_MOVED_STATEMENTS).flat_map(|length| own.windows(length)) {
                let range = run[0].start_byte()..run[run.len() - 1].end_byte();
                if run.len() == 1 {
                    self.add(run[0], vec![self.removal(run)], Rank::Unlikely);
                }
                let near =
                    range.start.saturating_sub(MAX_MOVE_DISTANCE)..range.end + MAX_MOVE_DISTANCE;
                for place in places
                    .iter()
                    .filter(|place| near.contains(&place.at) && !range.contains(&place.at))
                {
                    let between = range.end.min(place.at)..range.start.max(place.at);
                    let levels = place.depth.abs_diff(depth);
                    // A move is more likely with fewer statements moved, passed, and levels changed.
                    let rank = match (run.len(), count_statements(&statements, &between), levels) {
                        (_, 0, 0) => continue,
                        (1, 0, 1) => Rank::Likely,
                        (1, 0, _) | (1, 1, 0) | (_, 0, 1) => Rank::Possible,
                        (1, 1, 1) | (1, 2, 0 | 1) => Rank::Unlikely,
                        _ => continue,
                    };
                    let moved = (place.at..place.at, self.indented(run[0], &range, place.indent));
                    self.add(run[0], vec![self.removal(run), moved], rank);
                }
            }
            self.add_increment(block);
        }
    }

    /// Replaces `return`, `break` or `continue` with another of them.
    pub fn swap_exits(&mut self) {
        let exits = [self.nodes_of(Kind::Return), self.nodes_of(Kind::LoopExit)].concat();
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

    /// Adds `count += 1` at the end of a loop's body.
    fn add_increment(&mut self, block: Node<'a>) {
        // Go has one more node between a loop and its statements.
        let is_loop_body = ancestors(block).take(2).any(|outer| self.syntax.is(outer, Kind::Loop));
        let (true, Some(place), Some(last)) =
            (is_loop_body, self.places(block).pop(), parts(block).pop())
        else {
            return;
        };
        let (before, end) = (&self.syntax.source[..place.at], self.language.grammar.terminator);
        for name in self.variables.visible_at(last) {
            if self.variables.is_number(name) || before.contains(&format!("return {name}")) {
                let splices =
                    vec![(place.at..place.at, format!("{}{name} += 1{end}\n", place.indent))];
                self.push(Edit { splices, line: before.lines().count(), rank: Rank::Unlikely });
            }
        }
    }

    fn depth(&self, block: Node) -> usize {
        ancestors(block).filter(|&outer| self.syntax.is(outer, Kind::Block)).count()
    }

    fn places(&self, block: Node<'a>) -> Vec<Place<'a>> {
        let own = parts(block);
        let Some(indent) = own.first().and_then(|&first| self.syntax.indent_of(first)) else {
            return Vec::new();
        };
        let first = own[0].start_byte() - indent.len();
        let others = own.iter().filter_map(|statement| self.end_of_line(statement.end_byte()));
        let depth = self.depth(block);
        [first].into_iter().chain(others).map(|at| Place { at, depth, indent }).collect()
    }

    /// The start of the next line, if there is at most a comment before it.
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

/// How many statements are completely inside `between`. Nested statements do not count.
fn count_statements(in_order: &[Range<usize>], between: &Range<usize>) -> usize {
    let next = |from: usize| {
        let later = in_order[in_order.partition_point(|own| own.start < from)..].iter();
        later
            .take_while(|own| own.start < between.end)
            .map(|own| own.end)
            .find(|&end| end <= between.end)
    };
    successors(next(between.start), |&end| next(end)).count()
}
