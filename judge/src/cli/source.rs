//! A person's file, read and built as the flags say.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, bail};
use judge_core::problem::Problem;
use judge_core::problem::instance::Instance;
use judge_core::report;
use judge_core::report::command::command;
use judge_core::text::{self, Text, printable, show_path};

use super::args::Judging;
use super::output;
use crate::evaluation::Evaluation;
use crate::language::{Job, LANGUAGES, Language};

pub struct Source<'a> {
    pub problem: &'static Problem,
    pub file: &'a Path,
    pub label: String,
    /// The file is read only once, because it may change, or may be a pipe.
    pub contents: Text,
    judging: &'a Judging,
}

impl<'a> Source<'a> {
    pub fn read(problem: &'static Problem, file: &'a Path, judging: &'a Judging) -> Result<Self> {
        Ok(Source {
            problem,
            file,
            label: show_path(file),
            contents: text::read_file(file)?,
            judging,
        })
    }

    pub fn text(&self) -> &str {
        &self.contents.text
    }

    pub fn job(&self) -> Job<'_> {
        let job = Job::new(Language::of(self.file), self.problem, &self.label, self.text());
        let (strict, limits) = (self.judging.strict, self.judging.limits(job.limits));
        let large_input_time = self.judging.time_limit.unwrap_or(job.large_input_time);
        Job {
            strict,
            limits,
            large_input_time,
            announce: output::to_stderr_once,
            on_long_call: report_long_call,
            ..job
        }
    }

    /// `job` is [`Self::job`], which the caller may have adjusted.
    pub fn build(&self, job: &Job) -> Result<Evaluation> {
        let built = Evaluation::build(job);
        let has_failed = !built.as_ref().is_ok_and(|built| built.submission.is_some());
        if has_failed && let Some(language) = Language::unsupported(self.file) {
            let titles = Vec::from_iter(LANGUAGES.iter().map(|own| own.title)).join(", ");
            bail!(
                "{}: {language} is not supported. The supported languages are: {titles}",
                self.label
            );
        }
        let mut built = built?;
        built.warnings.splice(..0, self.contents.warning.clone());
        Ok(built)
    }

    /// Another command for this file, with the flags that give the same verdict.
    pub fn command(&self, name: &str, arguments: &[&str]) -> String {
        let flags = self.judging.flags();
        let flags = Vec::from_iter(flags.iter().map(String::as_str));
        command(&[&[name, self.problem.id, &self.label], arguments, &flags].concat())
    }
}

fn report_long_call(instance: &Instance) {
    if io::stdout().is_terminal() || io::stderr().is_terminal() {
        let input = printable(&report::input(instance));
        output::to_stderr(&format!(
            "Your code is still running on this tiny input, and may never end:\n    {input}"
        ));
    }
}
