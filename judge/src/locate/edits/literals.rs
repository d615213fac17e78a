//! Edits for a wrong number, letter or table.

use super::{Editor, Rank};
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, descendants, parts};

/// The numbers of wheels, directions, digits and letters, and the codes of `0` and `a`. None is
/// huge, because a huge array could exhaust the compiler and lose the whole batch.
const COMMON_NUMBERS: [i64; 7] = [4, 8, 9, 10, 26, 48, 97];
const COMMON_TEXTS: [&str; 4] = ["abcdefghijklmnopqrstuvwxyz", "ACGT", "0000", "0123456789"];
/// Within each group, any letter may have been written in place of any other.
const LETTER_GROUPS: [&str; 3] = ["ACGTU", "aAzZy", "0189"];
/// A text is replaced with a common text if their Jaro similarity is above this.
const MIN_SIMILARITY: f64 = 0.5;

impl<'a> Editor<'a> {
    pub fn change_literals(&mut self) {
        for node in self.nodes.clone() {
            if let Some(number) = self.number(node) {
                self.change_number(node, number);
            } else if self.syntax.is(node, Kind::Text) {
                self.change_text(node);
            }
        }
    }

    fn change_number(&mut self, node: Node, number: i64) {
        for near in [number.saturating_add(1), number.saturating_sub(1), number.saturating_neg()] {
            self.replace(node, near.to_string(), Rank::Likely);
        }
        for other in ["0", "1"] {
            self.replace(node, other, Rank::Possible);
        }
        if number != 0 && number != 1 {
            for other in COMMON_NUMBERS {
                self.replace(node, other.to_string(), Rank::Unlikely);
            }
        }
        self.replace_with_numbers(node);
        if self.syntax.has_kind_of_parent(node, Kind::Binary) {
            self.replace(node, format!("'{number}'"), Rank::Possible);
        }
    }

    fn change_text(&mut self, node: Node) {
        let literal = self.syntax.text(node);
        let text = literal.trim_start_matches('b').trim_matches(['"', '\'']);
        let mut others = Vec::new();
        if text.len() == 1 {
            let groups = LETTER_GROUPS.iter().filter(|group| group.contains(text));
            others.extend(groups.flat_map(|group| group.split_inclusive(|_| true)).chain([""]));
        } else if text.len() > 1 {
            let similarity =
                |common| strsim::jaro(common, text).max(strsim::jaro(common, &text.to_lowercase()));
            others.extend(
                COMMON_TEXTS.into_iter().filter(|common| similarity(common) > MIN_SIMILARITY),
            );
        }
        let (before, after) = literal.rsplit_once(text).unwrap_or_default();
        for other in others.into_iter().filter(|_| !after.is_empty()) {
            self.replace(node, [before, other, after].concat(), Rank::Likely);
        }
        if text.parse::<u8>().is_ok() {
            self.replace(node, text, Rank::Possible);
        }
    }

    /// Adds the missing directions to a table of steps on a grid.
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
            let missing = all.filter(|step| *step != [0, 0] && !values.contains(step));
            let added: String = missing
                .map(|[down, right]| {
                    format!(", {}{down}{}{right}{}", around[0], around[1], around[2])
                })
                .collect();
            self.add(table, vec![(last.end_byte()..last.end_byte(), added)], Rank::Possible);
        }
    }

    /// The value of an integer, together with its sign.
    fn number(&self, node: Node) -> Option<i64> {
        let value = |node: Node| self.syntax.text(node).parse().ok();
        let has_sign_outside = node
            .parent()
            .is_some_and(|parent| self.syntax.is(parent, Kind::Unary) && value(parent).is_some());
        let is_number = self.syntax.is(node, Kind::Integer) || self.syntax.is(node, Kind::Unary);
        if is_number && !has_sign_outside { value(node) } else { None }
    }
}
