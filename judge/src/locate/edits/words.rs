//! Edits from tables: a wrong operator or method, and the common bugs of a language.

use super::{Editor, Rank};
use crate::regex::{expand, whole};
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

/// Bugs that several languages allow, each with its fix. In the other languages, the pattern does
/// not match or the result does not compile.
const REWRITES: [(&str, &str); 10] = [
    (r"(\S+) ===? (\S+)", "$1 = $2"),
    (r"(?:(\w+)\+\+|\+\+(\w+))", "$1$2 + 1"),
    (r"(\w+)(\+\+|--)", "$2$1"),
    (r"(\+\+|--)(\w+)", "$2$1"),
    (r"((?:self\.)?\w+\(.*\);?)", "return $1"),
    (r"return (\w+\(.*\));?", "if ($1) return true;"),
    (r"(\w+) (and|or|&&|\|\|) (\w+) ([<>=!]+|in|not in) (.+)", "$1 $4 $5 $2 $3 $4 $5"),
    (
        r"(?s)for ?\((\w+ \w+ = 0); ?(\w+) ?< ?([^;]+);(.+)",
        "for ($1, initialSize = $3; $2 < initialSize;$4",
    ),
    (r"(\w+) !==? \w+", "$1 != null"),
    ("else", ";"),
];

/// A rewrite is tried on a node of up to this many bytes, unless its pattern starts with `(?s)`.
const MAX_REWRITTEN_LENGTH: usize = 160;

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

    pub fn fix_traps(&mut self) {
        for trap in traps::all(self.language).filter(|trap| !trap.fix.is_empty()) {
            for (node, groups) in trap.matches(self.syntax, &self.nodes) {
                self.replace(node, expand(trap.fix, &groups), Rank::Likely);
            }
        }
    }

    pub fn rewrite(&mut self) {
        for (bug, fix) in REWRITES.iter().chain(self.language.variants.rewrites) {
            let max_length =
                if bug.starts_with("(?s)") { usize::MAX } else { MAX_REWRITTEN_LENGTH };
            let bug = whole(bug);
            for node in self.nodes.clone() {
                let text = self.syntax.text(node);
                if text.len() <= max_length
                    && let Some(groups) = bug.captures(text)
                {
                    self.replace(node, expand(fix, &groups), Rank::Likely);
                }
            }
        }
    }
}
