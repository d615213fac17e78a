//! A person's file, read and built as the flags say.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, bail};
use judge_core::case::{Case, Cases, store};
use judge_core::judging::{Diagnosis, RandomTesting};
use judge_core::problem::Problem;
use judge_core::problem::instance::Instance;
use judge_core::report;
use judge_core::report::command::command;
use judge_core::text::{self, Text, printable, show_path};

use super::args::Judging;
use super::output;
use crate::any_problem;
use crate::case_files::{folders, lookup};
use crate::evaluation::Evaluation;
use crate::language::{Job, LANGUAGES, Language, Purpose, error_lines};

pub struct Source<'a> {
    pub problem: &'static Problem,
    pub file: &'a Path,
    pub label: String,
    /// The file is read only once, because it may change, or may be a pipe.
    pub contents: Text,
    /// Those in its comments, if its problem is not built in.
    examples: Cases,
    judging: &'a Judging,
}

pub enum Reading<'a> {
    Read(Box<Source<'a>>),
    /// The build that failed.
    Refused(Box<Evaluation>),
}

impl<'a> Source<'a> {
    /// With no problem, the file has to say what that is.
    pub fn read(
        problem: Option<&'static Problem>,
        file: &'a Path,
        judging: &'a Judging,
    ) -> Result<Self> {
        let (label, contents) = (show_path(file), text::read_file(file)?);
        let (problem, examples) = match problem {
            Some(problem) => (problem, Cases::default()),
            None => {
                ensure_supported(file, &label)?;
                any_problem::read(Language::of(file), &label, &contents.text)?
            }
        };
        Ok(Source { problem, file, label, contents, examples, judging })
    }

    /// A syntax error can hide the method of a file that has to say what its problem is.
    pub fn read_or_refuse(
        problem: Option<&'static Problem>,
        file: &'a Path,
        judging: &'a Judging,
        purpose: Purpose,
    ) -> Result<Reading<'a>> {
        let source = Source::read(problem, file, judging);
        if problem.is_none()
            && !source.as_ref().is_ok_and(|own| own.examples.errors.is_empty())
            && let Ok(unread) = Source::read(Some(any_problem::stand_in()), file, judging)
            && let Some(refused) = unread.syntax_error(purpose)
        {
            return Ok(Reading::Refused(refused.into()));
        }
        source.map(|source| Reading::Read(source.into()))
    }

    /// The cases of a full run, or only those in this file or folder.
    pub fn cases(&self, only: Option<&Path>) -> Cases {
        match only {
            Some(path) if self.problem.is_built_in() || path.is_dir() || store::is_json(path) => {
                folders::at(self.problem, path)
            }
            Some(path) => lookup::in_text_file(self.problem, path),
            None if self.problem.is_built_in() => folders::all(self.problem),
            None => self.examples(),
        }
    }

    pub fn examples(&self) -> Cases {
        if self.problem.is_built_in() {
            return lookup::examples(self.problem);
        }
        let mut examples = self.examples.clone();
        if examples.good.is_empty() && examples.errors.is_empty() {
            let advice = any_problem::what_to_paste(Language::of(self.file));
            let (label, method) = (&self.label, self.problem.id);
            examples.errors.push(format!("{label} has no examples, and {method} is not one of the judge's own problems.\n{advice}"));
        }
        examples
    }

    /// The failed build, if the judge's parser and the toolchain both find a fault in the file's text.
    fn syntax_error(&self, purpose: Purpose) -> Option<Evaluation> {
        let job = Job { purpose, ..self.job() };
        job.language.parse(self.text()).root().has_error().then_some(())?;
        let built = self.build(&job).ok()?;
        let error = built.judgement.compile_error.as_ref()?;
        (!error_lines(error, &self.label).is_empty()).then_some(built)
    }

    /// The CASE of a command. If it is empty, these are the examples.
    pub fn given(&self, wanted: &str, read_stdin: impl FnOnce() -> Result<Text>) -> Cases {
        if wanted.is_empty() {
            return self.examples();
        }
        let known = || {
            if self.problem.is_built_in() {
                folders::all(self.problem)
            } else {
                self.examples.clone()
            }
        };
        let mut cases = lookup::find(self.problem, wanted, known, read_stdin);
        // An input that is also an example has that one's answer.
        for case in cases.good.iter_mut().filter(|case| case.instance.expected.is_null()) {
            let same =
                self.examples.good.iter().find(|own| own.instance.input == case.instance.input);
            *case = same.unwrap_or(case).clone();
        }
        cases
    }

    /// Generated inputs need an oracle.
    pub fn random_testing(&self) -> Option<RandomTesting<'static>> {
        self.problem.is_built_in().then(|| RandomTesting::standard(self.problem))
    }

    /// [`Self::job`], with limits that leave room for the input itself if that is not built in.
    pub fn job_for(&self, cases: &[Case]) -> Job<'_> {
        if self.problem.is_built_in() {
            self.job()
        } else {
            any_problem::with_room_for(self.job(), cases)
        }
    }

    /// Judges the cases. It is an error if they fail only because the file has no types.
    pub fn judge(
        &self,
        built: Evaluation,
        cases: &[Case],
        random_testing: Option<RandomTesting>,
    ) -> Result<Evaluation> {
        let judged = built.judge(cases, random_testing)?;
        if judged.judgement.failure().is_some() {
            any_problem::ensure_types_are_known(&self.job())?;
        }
        Ok(judged)
    }

    /// Judges only these cases, and shows a failure as it is, with no search for its cause.
    pub fn judge_as_given(&self, built: Evaluation, cases: &[Case]) -> Result<Evaluation> {
        let mut judged = self.judge(built, cases, None)?;
        judged.judgement.diagnosis = judged.judgement.failure().map(Diagnosis::unexplained);
        Ok(judged)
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
        if has_failed {
            ensure_supported(self.file, &self.label)?;
        }
        let mut built = built?;
        built.warnings.splice(..0, self.contents.warning.clone());
        Ok(built)
    }

    /// Another command for this file, with the flags that give the same verdict.
    pub fn command(&self, name: &str, arguments: &[&str]) -> String {
        let flags = self.judging.flags();
        let flags = Vec::from_iter(flags.iter().map(String::as_str));
        let problem = self.problem.is_built_in().then_some(self.problem.id);
        command(&[&[name], problem.as_slice(), &[&self.label], arguments, &flags].concat())
    }
}

fn ensure_supported(file: &Path, label: &str) -> Result<()> {
    let Some(language) = Language::unsupported(file) else { return Ok(()) };
    let titles = Vec::from_iter(LANGUAGES.iter().map(|own| own.title)).join(", ");
    bail!("{label}: {language} is not supported. The supported languages are: {titles}")
}

fn report_long_call(instance: &Instance) {
    if io::stdout().is_terminal() || io::stderr().is_terminal() {
        let input = printable(&report::input(instance));
        output::to_stderr(&format!(
            "Your code is still running on this tiny input, and may never end:\n    {input}"
        ));
    }
}
