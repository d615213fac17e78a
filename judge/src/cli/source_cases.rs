//! The cases on which a person's file is run.

use std::path::Path;

use anyhow::{Result, ensure};
use judge_core::case::{Case, Cases, own, store};
use judge_core::text::Text;

use super::full_run::Listener;
use super::source::Source;
use crate::any_problem;
use crate::case_files::{folders, lookup};

impl Source<'_> {
    /// The cases of a full run, or only those in this file or folder.
    pub fn cases(&self, only: Option<&Path>) -> Cases {
        let is_listed = self.problem.listing.is_some();
        match only {
            Some(path) if is_listed || path.is_dir() || store::is_json(path) => {
                folders::at(self.problem, path)
            }
            Some(path) => lookup::in_text_file(self.problem, path),
            None if is_listed => self.with_own_examples(folders::all(self.problem)),
            None => self.examples(),
        }
    }

    pub fn examples(&self) -> Cases {
        if self.problem.listing.is_some() {
            return self.with_own_examples(lookup::examples(self.problem));
        }
        let mut examples = self.own_examples.clone();
        if examples.good.is_empty() && examples.errors.is_empty() {
            let advice = any_problem::what_to_paste(self.file.language());
            let (label, method) = (self.label(), self.problem.id);
            examples.errors.push(format!("{label} has no examples, and {method} is not one of the judge's own problems.\n{advice}"));
            // In another encoding, Chinese labels cannot be read.
            examples.errors.splice(..0, self.file.contents.warning.clone());
        }
        examples
    }

    /// An attempt has the statement's examples in its comment, and those are not run twice.
    pub fn with_own_examples(&self, mut cases: Cases) -> Cases {
        let Cases { mut good, errors, warnings } = self.own_examples.clone();
        good.retain(|own| cases.good.iter().all(|case| case.instance.input != own.instance.input));
        cases.good.extend(good);
        cases.errors.extend(errors);
        cases.warnings.extend(warnings);
        cases
    }

    /// The CASE of a command. If it is empty, these are the examples.
    pub fn given(&self, wanted: &str, read_stdin: impl FnOnce() -> Result<Text>) -> Cases {
        if wanted.is_empty() {
            return self.examples();
        }
        let known = || match self.problem.listing {
            Some(_) if wanted.starts_with(own::LARGE) => {
                let mut cases = self.cases(None);
                cases.good.extend(own::large(self.problem).flatten());
                cases
            }
            Some(_) => self.cases(None),
            None => self.own_examples.clone(),
        };
        let mut cases = lookup::find(self.problem, wanted, known, read_stdin);
        // An input that is also an example has that one's answer.
        for case in cases.good.iter_mut().filter(|case| case.instance.expected.is_null()) {
            let mut examples = self.own_examples.good.iter();
            let same = examples.find(|own| own.instance.input == case.instance.input);
            *case = same.unwrap_or(case).clone();
        }
        cases
    }

    /// A file's examples are all that is known of its problem, so none of them may be left out.
    pub fn admit(&self, cases: Cases, listener: &mut dyn Listener) -> Result<Vec<Case>> {
        let may_leave_out = self.problem.listing.is_some();
        ensure!(may_leave_out || cases.errors.is_empty(), "{}", cases.errors.join("\n"));
        listener.admit(cases)
    }
}
