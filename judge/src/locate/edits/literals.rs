//! A wrong number, letter or table.

use super::{Editor, Rank, TEXTS, has_kind, is_within};
use crate::language::syntax::{Node, descendants, parts};

/// Wheels, directions, digits, letters, and the codes of `0` and `a`. None is huge: as the size of
/// an array, that would exhaust the compiler and lose the whole batch.
const USUAL_NUMBERS: [i64; 7] = [4, 8, 9, 10, 26, 48, 97];
const USUAL_TEXTS: [&str; 4] = ["abcdefghijklmnopqrstuvwxyz", "ACGT", "0000", "0123456789"];
/// A letter may stand for any other of its group.
const USUAL_LETTERS: [&str; 3] = ["ACGTU", "aAzZy", "0189"];

impl<'a> Editor<'a> {
    pub fn change_literals(&mut self) {
        for node in self.nodes.clone() {
            let text = self.syntax.text(node);
            if let Some(number) = self.number(node) {
                for near in
                    [number.saturating_add(1), number.saturating_sub(1), number.saturating_neg()]
                {
                    self.replace(node, near.to_string(), Rank::Likely);
                }
                for other in [0, 1] {
                    self.replace(node, other.to_string(), Rank::Possible);
                }
                for other in USUAL_NUMBERS.iter().filter(|_| number.unsigned_abs() > 1) {
                    self.replace(node, other.to_string(), Rank::Unlikely);
                }
                self.put_numbers(node);
                if is_within(node, &["binary", "comparison"]) {
                    self.replace(node, format!("'{number}'"), Rank::Possible);
                }
                if number == -1 {
                    self.replace(node, "9", Rank::Possible);
                }
            } else if has_kind(node, &TEXTS) && !is_within(node, &["string"]) {
                let inner = text.trim_start_matches('b').trim_matches(['"', '\'']);
                let groups =
                    USUAL_LETTERS.iter().filter(|group| inner.len() == 1 && group.contains(inner));
                let letters = groups.flat_map(|group| group.split_inclusive(|_| true));
                let texts = USUAL_TEXTS.into_iter().filter(|usual| {
                    inner.len() > 1
                        && strsim::jaro(usual, &inner.to_lowercase())
                            .max(strsim::jaro(usual, inner))
                            > 0.5
                });
                let nothing = (inner.len() == 1).then_some("");
                for other in
                    letters.chain(texts).chain(nothing).filter(|_| text.ends_with(['"', '\'']))
                {
                    let (before, after) = text.rsplit_once(inner).unwrap_or_default();
                    self.replace(node, [before, other, after].concat(), Rank::Likely);
                }
                if inner.parse::<u8>().is_ok() {
                    self.replace(node, inner, Rank::Possible);
                }
            }
        }
    }

    /// A table of steps on a grid gets those that it lacks.
    pub fn complete_directions(&mut self) {
        for table in self.nodes.clone() {
            let step = |row: Node<'a>| {
                let numbers = descendants(row)
                    .into_iter()
                    .filter_map(|node| Some((node, self.number(node)?)));
                <[_; 2]>::try_from(Vec::from_iter(numbers))
                    .ok()
                    .filter(|_| row.named_child_count() > 0)
            };
            let rows = parts(table);
            let steps: Option<Vec<_>> = rows.iter().map(|&row| step(row)).collect();
            let Some(steps) = steps.filter(|steps| steps.len() > 2) else { continue };
            let values = Vec::from_iter(steps.iter().map(|step| step.map(|(_, value)| value)));
            let all = (-1..=1).flat_map(|down| (-1..=1).map(move |right| [down, right]));
            let (last, [(first, _), (second, _)]) = (rows[rows.len() - 1], steps[steps.len() - 1]);
            let text = |from, to| &self.syntax.source[from..to];
            let around = [
                text(last.start_byte(), first.start_byte()),
                text(first.end_byte(), second.start_byte()),
                text(second.end_byte(), last.end_byte()),
            ];
            let lacking = all.filter(|step| *step != [0, 0] && !values.contains(step));
            let added: String = lacking
                .map(|[down, right]| {
                    format!(", {}{down}{}{right}{}", around[0], around[1], around[2])
                })
                .collect();
            self.add(table, vec![(last.end_byte()..last.end_byte(), added)], Rank::Possible);
        }
    }

    /// Its sign counts as part of it.
    fn number(&self, node: Node) -> Option<i64> {
        let value = |node: Node| self.syntax.text(node).parse().ok();
        let is_whole = node.parent().is_none_or(|parent| {
            value(parent).is_none() || parent.byte_range() == node.byte_range()
        });
        value(node).filter(|_| {
            is_whole && has_kind(node, &["number", "int", "unary"]) && !is_within(node, &["string"])
        })
    }
}
