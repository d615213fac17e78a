//! A person's file, read and built as the flags say.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use judge_core::case::{Case, Cases};
use judge_core::judging::{CaseResult, Diagnosis, Judgement, RandomTesting, Verdict};
use judge_core::problem::instance::Instance;
use judge_core::problem::{Problem, Signature};
use judge_core::report;
use judge_core::report::command::command;
use judge_core::text::{self, Text, printable, show_path};

use super::against::Against;
use super::args::Judging;
use super::output;
use super::target::{UNLISTED, Wanted, which_problem};
use crate::any_problem;
use crate::evaluation::{Evaluation, Unread};
use crate::language::{Job, LANGUAGES, Language, Purpose, error_lines};
use crate::practice::identify::{Clues, Identity};
use crate::toolchain::tools::Rejected;

/// LeetCode gives Python about this long for all the tests of a problem together.
const LONGEST_IN_STUDY_LIST: Duration = Duration::from_secs(10);

/// A file whose problem may not be known yet.
pub struct File<'a> {
    pub path: &'a Path,
    pub label: String,
    /// The file is read only once, because it may change, or may be a pipe.
    pub contents: Text,
    pub judging: &'a Judging,
    pub purpose: Purpose<'static>,
}

pub struct Source<'a> {
    pub file: File<'a>,
    pub problem: &'static Problem,
    /// That of its problem, with the names that this file uses.
    pub signature: Signature<'static>,
    /// Those in its comments, unless it is for a search problem.
    pub(super) own_examples: Cases,
    pub(super) against: Option<Against>,
    /// The numbers of the problems that it may be for instead, if the judge has guessed its problem.
    may_also_be: &'static [u32],
    /// A listed problem that it may be for, though it is judged as another.
    pub(super) resembles: Option<&'static Problem>,
    is_said_to_be_unlisted: bool,
}

pub enum Reading<'a> {
    Read(Box<Source<'a>>),
    /// A syntax error hides what its problem is.
    Refused(Unread),
}

impl<'a> File<'a> {
    pub fn read(path: &'a Path, judging: &'a Judging, purpose: Purpose<'static>) -> Result<Self> {
        Ok(File {
            path,
            label: show_path(path),
            contents: text::read_file(path)?,
            judging,
            purpose,
        })
    }

    pub fn for_problem(self, problem: &'static Problem) -> Source<'a> {
        if !problem.is_in_study_list() {
            return self.with_examples(problem, Cases::default());
        }
        let (language, text) = (self.language(), &self.contents.text);
        let signature = any_problem::as_in_file(&problem.signature, language, text);
        let examples = any_problem::examples_for(problem, language, &self.label, text);
        Source { signature, ..self.with_examples(problem, examples) }
    }

    fn with_examples(self, problem: &'static Problem, own_examples: Cases) -> Source<'a> {
        Source {
            file: self,
            problem,
            signature: problem.signature,
            own_examples,
            against: None,
            may_also_be: &[],
            resembles: None,
            is_said_to_be_unlisted: false,
        }
    }

    pub fn into_source(self, wanted: Wanted) -> Result<Reading<'a>> {
        if let Wanted::Listed(problem) = wanted {
            return Ok(Reading::Read(self.for_problem(problem).into()));
        }
        ensure_supported(self.path)?;
        let read = any_problem::read_at(self.path, &self.label, &self.contents.text);
        let clues = Clues { path: self.path, label: &self.label, source: &self.contents.text };
        let identity = match (wanted, &self.judging.against) {
            (Wanted::AsTheFileSays, None) => {
                clues.declared().unwrap_or_else(|| clues.inferred(read.as_ref().ok()))
            }
            _ => Identity::Other,
        };
        let resembles = match identity {
            Identity::Listed { problem, may_also_be } => {
                return Ok(Reading::Read(
                    Source { may_also_be, ..self.for_problem(problem) }.into(),
                ));
            }
            Identity::Several(problems) => {
                let choices = problems.into_iter().map(|problem| (problem, self.path.into()));
                return Err(which_problem(&self.label, &Vec::from_iter(choices)));
            }
            Identity::Resembles(problem) => Some(problem),
            Identity::Other => None,
        };
        if !read.as_ref().is_ok_and(|(_, examples)| examples.errors.is_empty())
            && let Some(reason) = self.syntax_error()
        {
            let (solution, verdict) = (self.label, Verdict::CompileError);
            return Ok(Reading::Refused(Unread { problem: "", solution, verdict, reason }));
        }
        let (problem, own_examples) = read?;
        let reference = self.judging.against.as_deref().filter(|_| own_examples.errors.is_empty());
        let is_said_to_be_unlisted = matches!(wanted, Wanted::Unlisted);
        let mut source = Source {
            resembles,
            is_said_to_be_unlisted,
            ..self.with_examples(problem, own_examples)
        };
        if let Some(reference) = reference {
            source = source.with_reference(reference)?;
        }
        Ok(Reading::Read(source.into()))
    }

    pub fn language(&self) -> &'static Language {
        Language::of(self.path)
    }

    pub fn job(&self, signature: Signature<'static>) -> Job<'_> {
        let job = Job::new(self.language(), signature, &self.label, &self.contents.text);
        let is_own = self.purpose == Purpose::Judge;
        Job {
            strict: self.judging.strict,
            limits: self.judging.limits(job.limits),
            large_input_time: self.judging.time_limit.unwrap_or(job.large_input_time),
            purpose: self.purpose,
            announce: output::to_stderr_once,
            on_long_call: if is_own { report_long_call } else { job.on_long_call },
            ..job
        }
    }

    /// The compiler's message, if the judge's parser and the toolchain both find a fault in the text.
    fn syntax_error(&self) -> Option<String> {
        if !self.language().parse(&self.contents.text).root().has_error() {
            return None;
        }
        let Rejected(message) = self.job(Signature::SIMPLEST).submit().err()?.downcast().ok()?;
        (!error_lines(&message, &self.label).is_empty()).then_some(message)
    }
}

impl Source<'_> {
    pub fn label(&self) -> &str {
        &self.file.label
    }

    pub fn text(&self) -> &str {
        &self.file.contents.text
    }

    pub fn job(&self) -> Job<'_> {
        let job = self.file.job(self.signature);
        if !self.problem.is_in_study_list() || self.file.judging.time_limit.is_some() {
            return job;
        }
        Job { large_input_time: job.large_input_time.min(LONGEST_IN_STUDY_LIST), ..job }
    }

    /// [`Self::job`], with room for the input itself if the limits were not chosen for this problem.
    pub fn job_for(&self, cases: &[Case]) -> Job<'_> {
        match self.problem.listing {
            Some(_) => self.job(),
            None => any_problem::with_room_for(self.job(), cases),
        }
    }

    /// `job` is [`Self::job`], which the caller may have adjusted.
    pub fn build(&self, job: &Job) -> Result<Evaluation> {
        let built = Evaluation::build(self.problem, job);
        let has_failed = !built.as_ref().is_ok_and(|built| built.submission.is_some());
        if has_failed {
            ensure_supported(self.file.path)?;
        }
        let mut built = built?;
        built.warnings.splice(..0, self.file.contents.warning.clone());
        match (&self.against, &self.file.judging.against) {
            (Some(against), _) if !has_failed => against.reference.ensure_usable()?,
            (None, Some(_)) => built.warnings.push(format!(
                "--against is ignored, because the judge knows the right answers to {}",
                self.problem.id
            )),
            _ => {}
        }
        Ok(built)
    }

    /// Judges the cases. It is an error if they fail only because the file has no types.
    pub fn judge(
        &self,
        built: Evaluation,
        cases: &[Case],
        random_testing: Option<RandomTesting>,
    ) -> Result<Evaluation> {
        any_problem::ensure_inputs_are_exact(&self.job(), cases)?;
        let judged = built.judge(cases, random_testing)?;
        if judged.judgement.failure().is_some() {
            any_problem::ensure_types_are_known(&self.job())?;
            self.ensure_problem_is_certain(&judged.judgement)?;
        }
        self.ensure_inputs_were_compared(&judged.judgement)?;
        Ok(judged)
    }

    /// A file that fails may be a right solution to another problem with the same method.
    fn ensure_problem_is_certain(&self, judgement: &Judgement) -> Result<()> {
        let is_own_failure = |own: &CaseResult| {
            let examples = &self.own_examples.good;
            own.result.verdict.is_failure()
                && examples.iter().any(|example| example.instance.input == own.case.instance.input)
        };
        if self.may_also_be.is_empty()
            || judgement.is_empty_attempt()
            || judgement.counted().any(is_own_failure)
        {
            return Ok(());
        }
        let others = Vec::from_iter(self.may_also_be.iter().map(u32::to_string)).join(", ");
        let Problem { id, title, .. } = self.problem;
        bail!(
            "{} is not a right solution to {id} {title}. But it may be for another problem with the \
             same method ({others}), so the judge gives no verdict. Give the number of your problem:\n\n    {}",
            self.label(),
            self.command("run", &[])
        )
    }

    /// Judges only these cases, and shows a failure as it is, with no search for its cause.
    pub fn judge_as_given(&self, built: Evaluation, cases: &[Case]) -> Result<Evaluation> {
        let mut judged = self.judge(built, cases, None)?;
        judged.judgement.diagnosis = judged.judgement.failure().map(Diagnosis::unexplained);
        Ok(judged)
    }

    /// Another command for this file, with the flags that give the same verdict.
    pub fn command(&self, name: &str, arguments: &[&str]) -> String {
        let flags = self.file.judging.flags();
        let flags = Vec::from_iter(flags.iter().map(String::as_str));
        let problem = self.problem.listing.map(|_| self.problem.id);
        let problem = problem.or(self.is_said_to_be_unlisted.then_some(UNLISTED));
        command(&[&[name], problem.as_slice(), &[self.label()], arguments, &flags].concat())
    }
}

pub fn ensure_supported(file: &Path) -> Result<()> {
    let Some(language) = Language::unsupported(file) else { return Ok(()) };
    let titles = Vec::from_iter(LANGUAGES.iter().map(|own| own.title)).join(", ");
    bail!("{}: {language} is not supported. The supported languages are: {titles}", show_path(file))
}

fn report_long_call(instance: &Instance) {
    if io::stdout().is_terminal() || io::stderr().is_terminal() {
        let input = printable(&report::input(instance));
        output::to_stderr(&format!(
            "Your code is still running on this tiny input, and may never end:\n    {input}"
        ));
    }
}
