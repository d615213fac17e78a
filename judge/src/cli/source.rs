//! A person's file, read and built as the flags say.

use std::path::Path;

use anyhow::{Result, bail};

use super::args::Judging;
use super::output;
use crate::judging::{Judgement, Submission};
use crate::language::{Job, LANGUAGES, Language, Rejected};
use crate::problem::Problem;
use crate::text::{self, show_path};

pub struct Source<'a> {
    pub problem: &'static Problem,
    pub file: &'a Path,
    pub label: String,
    /// It is read once, since the file may change, or be a pipe.
    pub text: String,
    warning: Option<String>,
    judging: &'a Judging,
}

/// A file that does not compile has been judged already.
pub type Built = std::result::Result<Submission, Judgement>;

impl<'a> Source<'a> {
    pub fn read(problem: &'static Problem, file: &'a Path, judging: &'a Judging) -> Result<Self> {
        let text::Text { text, warning } = text::read_file(file)?;
        Ok(Source { problem, file, label: show_path(file), text, warning, judging })
    }

    pub fn job(&self) -> Job<'_> {
        let job = Job::new(Language::of(self.file), self.problem, &self.label, &self.text);
        let (strict, limits) = (self.judging.strict, self.judging.limits(job.limits));
        Job { strict, limits, announce: output::to_stderr, ..job }
    }

    /// With what the person should know about the build.
    pub fn build(&self) -> Result<(Built, Vec<String>)> {
        let mut warnings = Vec::from_iter(self.warning.clone());
        let built = match self.job().submit() {
            Ok((submission, more)) => {
                warnings.extend(more);
                Ok(submission)
            }
            Err(error) => {
                if let Some(language) = Language::unsupported(self.file) {
                    let titles = Vec::from_iter(LANGUAGES.iter().map(|own| own.title)).join(", ");
                    bail!("{}: {language} is not supported. These are: {titles}", self.label);
                }
                let Rejected(message) = error.downcast()?;
                Err(Judgement {
                    compile_error: Some(message),
                    ..Judgement::empty(self.problem, &self.label)
                })
            }
        };
        Ok((built, warnings))
    }
}
