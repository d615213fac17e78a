//! One rule, with its examples.

use std::rc::Rc;

use judge_core::text::clip;

use super::condition::Condition;
use super::file::File;
use crate::syntax::pattern::Match;

const MAX_QUOTED_LENGTH: usize = 80;

pub type Texts = &'static [&'static str];

/// `sentence` and `fix` may use the holes of the patterns, and `$CODE` for the whole match.
#[cfg_attr(not(test), allow(dead_code, reason = "only the test reads the examples"))]
pub struct Rule {
    /// Only a trap has one.
    pub id: Option<&'static str>,
    /// Any of them may match. One that is not code of the file's language matches nothing.
    pub patterns: Texts,
    pub conditions: &'static [Condition],
    /// What the code really does. If there is no `fix`, it also says what to do.
    pub sentence: &'static str,
    pub fix: Option<&'static str>,
    /// Code that it must match.
    pub finds: Texts,
    /// Similar code that it must not match.
    pub ignores: Texts,
}

/// A rule that `run` reports. Its sentence must be true of all code that it matches.
pub const fn trap(id: &'static str, patterns: Texts) -> Rule {
    Rule { id: Some(id), fix: None, ..rewrite(patterns, "") }
}

/// A common bug that looks like right code. Only `locate` uses it.
pub const fn rewrite(patterns: Texts, fix: &'static str) -> Rule {
    let fix = Some(fix);
    Rule { id: None, patterns, conditions: &[], sentence: "", fix, finds: &[], ignores: &[] }
}

impl Rule {
    pub const fn when(self, conditions: &'static [Condition]) -> Rule {
        Rule { conditions, ..self }
    }

    pub const fn says(self, sentence: &'static str) -> Rule {
        Rule { sentence, ..self }
    }

    pub const fn fix(self, fix: &'static str) -> Rule {
        Rule { fix: Some(fix), ..self }
    }

    pub const fn finds(self, finds: Texts) -> Rule {
        Rule { finds, ..self }
    }

    pub const fn ignores(self, ignores: Texts) -> Rule {
        Rule { ignores, ..self }
    }

    pub fn matches<'a>(&self, file: &File<'a>) -> Vec<Rc<Match<'a>>> {
        let mut matches = file.matches(self.patterns);
        matches.retain(|found| self.conditions.iter().all(|own| own.holds(file, found)));
        matches
    }

    pub fn message(&self, file: &File, found: &Match) -> String {
        let filled = |text| Vec::from_iter(file.fill(text, found).split_whitespace()).join(" ");
        let sentence = filled(self.sentence);
        match self.fix {
            Some(fix) => format!("{sentence} Use `{}`.", clip(&filled(fix), MAX_QUOTED_LENGTH)),
            None => sentence,
        }
    }
}
