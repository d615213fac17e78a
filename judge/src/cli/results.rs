//! The results of one command. They are printed as they come, or collected for `--json`.

use std::path::Path;

use anyhow::Result;
use judge_core::case::{Case, Cases};
use judge_core::judging::{Judgement, Verdict};
use judge_core::problem::Problem;
use judge_core::report;
use judge_core::report::BOLD;
use judge_core::report::command::Suggestion;
use judge_core::runner::child;
use judge_core::text::{printable, printable_lines};

use super::args::Judging;
use super::full_run::{self, Listener};
use super::output::{self, Exit};
use super::shortcuts;
use super::source::{File, Reading, Source};
use super::target::Wanted;
use crate::evaluation::{Evaluation, Unread};
use crate::language::{Job, Purpose};
use crate::traps::{self, Finding, Scope};
use crate::view::json;

pub struct Results {
    pub json: Option<json::Report>,
    pub exit: Exit,
    /// How many cases the last headline counted as passed. The next headline is compared with it.
    pub cases_passed: Option<usize>,
    /// What the key `t` of `--watch` traces after these results.
    pub case_to_trace: Option<Case>,
    /// The problem of the file that was read last, if it is listed.
    pub listed: Option<&'static Problem>,
}

impl Results {
    pub fn of(judging: &Judging, work: impl FnOnce(&mut Results) -> Result<()>) -> Result<Exit> {
        let json = judging.json.then(json::Report::default);
        let mut results = Results {
            json,
            exit: Exit::Done,
            cases_passed: None,
            case_to_trace: None,
            listed: None,
        };
        let outcome = work(&mut results);
        // `--watch` has dropped this run, and the next one follows at once.
        if child::is_cancelled() && outcome.is_err() {
            return Ok(Exit::CouldNotJudge);
        }
        if let Err(error) = outcome {
            results.fail(&error);
        }
        if let Some(report) = &results.json {
            output::say_as_is(&report.to_json()?)?;
        }
        Ok(results.exit)
    }

    /// Returns `None` for a file whose method a syntax error hides, after reporting its verdict.
    pub fn read<'a>(
        &mut self,
        problem: Wanted,
        file: &'a Path,
        judging: &'a Judging,
    ) -> Result<Option<Source<'a>>> {
        match File::read(file, judging, Purpose::Judge)?.into_source(problem)? {
            Reading::Read(source) => {
                self.listed = source.problem.listing.map(|_| source.problem);
                Ok(Some(*source))
            }
            Reading::Refused(unread) => {
                self.add_unread(&unread);
                if self.json.is_none() {
                    let headline = report::bare_headline(unread.verdict, &unread.solution);
                    output::say(&headline)?;
                    output::say_as_is(&format!("\n{}\n", printable_lines(&unread.reason)))?;
                }
                Ok(None)
            }
        }
    }

    pub fn add_unread(&mut self, unread: &Unread) {
        let has_failed = unread.verdict.is_failure();
        self.raise_exit_code(if has_failed { Exit::NotAccepted } else { Exit::CouldNotJudge });
        if let Some(report) = &mut self.json {
            report.add_unread(unread);
        }
    }

    /// Returns `None` for a file that does not compile, after reporting its verdict.
    pub fn build(&mut self, source: &Source, job: &Job) -> Result<Option<Evaluation>> {
        let mut built = source.build(job)?;
        self.warn(std::mem::take(&mut built.warnings));
        if built.submission.is_some() {
            return Ok(Some(built));
        }
        self.add(source, built).map(|_| None)
    }

    /// Shows the verdict at once, and then the diagnosis when it is ready.
    pub fn add(&mut self, source: &Source, judged: Evaluation) -> Result<Evaluation> {
        let diagnosed = full_run::finish(judged, self)?;
        self.report(source, &diagnosed.judgement)?;
        Ok(diagnosed)
    }

    /// The usual report, for a judgement that has been announced and diagnosed.
    pub fn report(&mut self, source: &Source, judgement: &Judgement) -> Result<()> {
        self.conclude(
            judgement,
            report::body(judgement, source.text()),
            traps_of(source, judgement),
        )?;
        self.suggest_the_search(judgement)
    }

    pub fn suggest_the_search(&self, judgement: &Judgement) -> Result<()> {
        match report::see_the_search(judgement) {
            Some(suggestion) if self.json.is_none() => self.suggest(suggestion),
            _ => Ok(()),
        }
    }

    pub fn conclude(
        &mut self,
        judgement: &Judgement,
        body: Vec<String>,
        traps: Vec<Finding>,
    ) -> Result<()> {
        self.case_to_trace = shortcuts::case_to_trace(judgement);
        if let Some(report) = &mut self.json {
            return report.add(judgement, traps);
        }
        // A compiler points at columns, so its message keeps its lines.
        let say = if judgement.compile_error.is_some() { output::say_as_is } else { output::say };
        let check = |trap: Finding| {
            format!("  {BOLD}Check line {}:{BOLD:#} {}", trap.line, printable(&trap.message))
        };
        body.into_iter().chain(traps.into_iter().map(check)).try_for_each(|line| say(&line))
    }

    /// `None` without `--json`.
    pub fn last_json_result(&mut self) -> Option<&mut json::SolutionResult> {
        self.json.as_mut()?.results.last_mut()
    }

    pub fn fail(&mut self, error: &anyhow::Error) {
        self.report_problems(&Cases { errors: vec![format!("{error:#}")], ..Cases::default() });
    }

    pub fn raise_exit_code(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub fn say(&self, text: &str) -> Result<()> {
        self.say_as_is(&output::fitted(text))
    }

    pub fn suggest(&self, suggestion: Suggestion) -> Result<()> {
        self.say_as_is(&suggestion.to_string())
    }

    /// Under `--json`, stdout holds the object and nothing else.
    pub fn say_as_is(&self, text: &str) -> Result<()> {
        if self.json.is_none() {
            return output::say_as_is(text);
        }
        output::to_stderr(text);
        Ok(())
    }
}

impl Listener for Results {
    fn announce(&mut self, judgement: &Judgement) -> Result<()> {
        self.raise_exit_code(Exit::of(judgement));
        if self.json.is_none() {
            output::say(&report::headline(judgement, self.cases_passed))?;
        }
        if judgement.compile_error.is_none() {
            self.cases_passed = Some(judgement.count(Verdict::Accepted));
        }
        Ok(())
    }

    fn report_problems(&mut self, cases: &Cases) {
        self.raise_exit_code(output::print_problems(cases));
        if let Some(report) = &mut self.json {
            report.errors.extend_from_slice(&cases.errors);
            report.warnings.extend_from_slice(&cases.warnings);
        }
    }
}

/// The traps to show beside this judgement of the file.
pub fn traps_of(source: &Source, judgement: &Judgement) -> Vec<Finding> {
    // Passing a few examples proves little, and that is when a person is about to submit.
    let is_proven = judgement.failure().is_none() && source.problem.listing.is_some();
    if is_proven || judgement.compile_error.is_some() || judgement.is_empty_attempt() {
        return Vec::new();
    }
    let has_lesson = source.problem.lesson.is_some();
    let scope = if has_lesson { Scope::LanguageAndSearch } else { Scope::Language };
    traps::find(source.file.language(), &source.signature, source.text(), scope)
}
