//! The results of one command. They are printed as they come, or collected for `--json`.

use std::path::Path;

use anyhow::{Result, ensure};
use judge_core::case::{Case, Cases};
use judge_core::judging::{Judgement, Verdict, slowness};
use judge_core::problem::Problem;
use judge_core::report;
use judge_core::report::BOLD;
use judge_core::runner::child;
use judge_core::text::printable;

use super::args::Judging;
use super::output::{self, Exit};
use super::shortcuts;
use super::source::{Reading, Source};
use crate::evaluation::Evaluation;
use crate::language::{Job, Language, Purpose};
use crate::traps;
use crate::view::json;

pub struct Results {
    pub json: Option<json::Report>,
    pub exit: Exit,
    /// How many cases the last headline counted as passed. The next headline is compared with it.
    pub cases_passed: Option<usize>,
    /// What the key `t` of `--watch` traces after these results.
    pub case_to_trace: Option<Case>,
    /// The text of the file that was built last, from which a report quotes lines.
    source: String,
    /// Its language.
    language: Option<&'static Language>,
}

impl Results {
    pub fn of(judging: &Judging, work: impl FnOnce(&mut Results) -> Result<()>) -> Result<Exit> {
        let json = judging.json.then(json::Report::default);
        let mut results = Results {
            json,
            exit: Exit::Done,
            cases_passed: None,
            case_to_trace: None,
            source: String::new(),
            language: None,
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
        problem: Option<&'static Problem>,
        file: &'a Path,
        judging: &'a Judging,
    ) -> Result<Option<Source<'a>>> {
        match Source::read_or_refuse(problem, file, judging, Purpose::Judge)? {
            Reading::Read(source) => Ok(Some(*source)),
            Reading::Refused(build) => self.add(*build).map(|_| None),
        }
    }

    /// Returns `None` for a file that does not compile, after reporting its verdict.
    pub fn build(&mut self, source: &Source, job: &Job) -> Result<Option<Evaluation>> {
        let mut built = source.build(job)?;
        self.warn(std::mem::take(&mut built.warnings));
        (self.source, self.language) = (source.text().into(), Some(job.language));
        if built.submission.is_some() {
            return Ok(Some(built));
        }
        self.add(built).map(|_| None)
    }

    /// Shows the verdict at once, and then the diagnosis when it is ready.
    pub fn add(&mut self, mut judged: Evaluation) -> Result<Evaluation> {
        self.announce(&mut judged)?;
        let diagnosed = judged.diagnose()?;
        self.conclude(&diagnosed.judgement, report::body(&diagnosed.judgement, &self.source))?;
        Ok(diagnosed)
    }

    /// Shows the headline, and then a warning if the solution is right but slow.
    pub fn announce(&mut self, judged: &mut Evaluation) -> Result<()> {
        let judgement = &judged.judgement;
        self.raise_exit_code(Exit::of(judgement));
        if self.json.is_none() {
            output::say(&report::headline(judgement, self.cases_passed))?;
        }
        if let Some(submission) = &mut judged.submission {
            self.cases_passed = Some(judgement.count(Verdict::Accepted));
            self.warn(slowness::warning(submission, judgement)?);
        }
        Ok(())
    }

    pub fn conclude(&mut self, judgement: &Judgement, mut body: Vec<String>) -> Result<()> {
        self.case_to_trace = shortcuts::case_to_trace(judgement);
        let has_failed = judgement.failure().is_some() && !judgement.is_empty_attempt();
        let language = self.language.filter(|_| has_failed);
        let traps = language
            .map_or(Vec::new(), |own| traps::find(own, &judgement.problem.signature, &self.source));
        if let Some(report) = &mut self.json {
            return report.add(judgement, traps);
        }
        // The commands to try next stay together, at the end.
        let at = body
            .iter()
            .position(|line| line.starts_with(report::SEE_THE_SEARCH))
            .unwrap_or(body.len());
        let check = |trap: traps::Finding| {
            format!("  {BOLD}Check line {}:{BOLD:#} {}", trap.line, printable(&trap.message))
        };
        body.splice(at..at, traps.into_iter().map(check));
        body.iter().try_for_each(|line| output::say(line))
    }

    /// `None` without `--json`.
    pub fn last_json_result(&mut self) -> Option<&mut json::SolutionResult> {
        self.json.as_mut()?.results.last_mut()
    }

    pub fn admit(&mut self, cases: Cases) -> Result<Vec<Case>> {
        self.print_problems(&cases);
        ensure!(!cases.good.is_empty(), "there are no cases to run");
        Ok(cases.good)
    }

    /// A file's examples are all that is known of its problem, so none of them may be left out.
    pub fn admit_for(&mut self, source: &Source, cases: Cases) -> Result<Vec<Case>> {
        ensure!(
            source.problem.is_built_in() || cases.errors.is_empty(),
            "{}",
            cases.errors.join("\n")
        );
        self.admit(cases)
    }

    pub fn warn(&mut self, warnings: impl IntoIterator<Item = String>) {
        self.print_problems(&Cases { warnings: Vec::from_iter(warnings), ..Cases::default() });
    }

    pub fn fail(&mut self, error: &anyhow::Error) {
        self.print_problems(&Cases { errors: vec![format!("{error:#}")], ..Cases::default() });
    }

    pub fn raise_exit_code(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub fn say(&self, text: &str) -> Result<()> {
        self.say_as_is(&output::fitted(text))
    }

    /// Under `--json`, stdout holds the object and nothing else.
    pub fn say_as_is(&self, text: &str) -> Result<()> {
        if self.json.is_none() {
            return output::say_as_is(text);
        }
        output::to_stderr(text);
        Ok(())
    }

    fn print_problems(&mut self, cases: &Cases) {
        self.raise_exit_code(output::print_problems(cases));
        if let Some(report) = &mut self.json {
            report.errors.extend_from_slice(&cases.errors);
            report.warnings.extend_from_slice(&cases.warnings);
        }
    }
}
