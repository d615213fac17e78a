//! Edits from tables: a wrong operator or method, and the common bugs of a language.

use super::{Editor, Rank};
use crate::syntax::grammar::Kind;
use crate::traps;

/// Within each group, any word may have been written in place of any other.
const LIKELY_SWAPS: [&str; 13] = [
    "< <=",
    "> >=",
    "== !=",
    "+ -",
    "+= -=",
    "++ --",
    "&& ||",
    "true false",
    "break continue",
    "min max",
    "if while",
    "/ %",
    "65 97",
];
const POSSIBLE_SWAPS: [&str; 4] = ["< <= > >= == !=", "=== !== < <= > >=", "+ - *", "+= ="];

/// Any of these words may be one too many.
const STRAY_WORDS: [&str; 2] = ["else", "static"];

impl Editor<'_> {
    pub fn swap_words(&mut self) {
        let likely = LIKELY_SWAPS
            .iter()
            .chain(self.language.variants.swaps)
            .map(|group| (group, Rank::Likely));
        let groups = likely.chain(POSSIBLE_SWAPS.iter().map(|group| (group, Rank::Possible)));
        let mut words = self.nodes.clone();
        words.retain(|&node| {
            let is_inside = |kind| self.syntax.has_kind_of_parent(node, kind);
            node.child_count() == 0
                && !is_inside(Kind::TypeArguments)
                && !is_inside(Kind::Text)
                && !self.variables.is_variable(node)
        });
        for (group, rank) in groups {
            for &node in &words {
                let text = self.syntax.text(node);
                let is_same_or_typo = |word: &str| {
                    word == text || word.len() > 3 && strsim::osa_distance(word, text) == 1
                };
                if group.split(' ').any(is_same_or_typo) {
                    group.split(' ').for_each(|other| self.replace(node, other, rank));
                }
            }
        }
    }

    pub fn remove_stray_words(&mut self) {
        for node in self.nodes.clone() {
            if STRAY_WORDS.contains(&node.kind()) {
                self.replace(node, "", Rank::Likely);
            }
        }
    }

    pub fn fix_common_bugs(&mut self) {
        for (node, fix) in traps::fixes(self.language, self.syntax) {
            // The end that stays is no part of the edit, so a second edit can change a loop's body.
            let ends = self.syntax.text(node).chars().rev().zip(fix.chars().rev());
            let same: usize =
                ends.take_while(|(old, new)| old == new).map(|(old, _)| old.len_utf8()).sum();
            let splice =
                (node.start_byte()..node.end_byte() - same, fix[..fix.len() - same].into());
            if self.nodes.contains(&node) {
                self.add(node, vec![splice], Rank::Likely);
            }
        }
    }
}
