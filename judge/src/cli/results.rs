//! Results on their way out: printed as they come, or gathered for `--json`.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::args::Judging;
use super::output::{self, Exit};
use super::source::Source;
use crate::case::{Case, Cases};
use crate::judging::{Judgement, Submission};
use crate::report;
use crate::text;
use crate::view::json;

pub struct Results {
    pub json: Option<json::Report>,
    pub exit: Exit,
}

impl Results {
    pub fn of(judging: &Judging, work: impl FnOnce(&mut Results) -> Result<()>) -> Result<Exit> {
        let json = judging.json.then(json::Report::default);
        let mut results = Results { json, exit: Exit::Done };
        if let Err(error) = work(&mut results) {
            results.fail(&error);
        }
        if let Some(report) = &results.json {
            output::say(&report.to_json()?)?;
        }
        Ok(results.exit)
    }

    /// A file that does not compile has been judged, and gives `None`.
    pub fn build(&mut self, source: &Source) -> Result<Option<Submission>> {
        let (built, warnings) = source.build()?;
        self.warn(warnings);
        if let Err(judgement) = &built {
            self.announce(judgement)?;
            self.conclude(judgement, report::body(judgement))?;
        }
        Ok(built.ok())
    }

    /// The verdict is shown at once, and its cause follows.
    pub fn add(&mut self, judgement: &mut Judgement, submission: &mut Submission) -> Result<()> {
        self.announce(judgement)?;
        self.warn_if_near(judgement, submission.limits.time);
        judgement.diagnose(submission)?;
        self.conclude(judgement, report::body(judgement))
    }

    /// The site's machine may be slower than this one.
    pub fn warn_if_near(&mut self, judgement: &Judgement, limit: Duration) {
        let slowest = judgement.counted().max_by_key(|case_result| case_result.result.call.time);
        let near = slowest.filter(|case_result| {
            judgement.failure().is_none() && case_result.result.call.time > limit / 2
        });
        self.warn(near.map(|case_result| {
            let (name, time) = (&case_result.case.name, text::time(case_result.result.call.time));
            format!("{name} took {time}, over half the time limit of {limit:?}, so the site may find it too slow")
        }));
    }

    pub fn announce(&mut self, judgement: &Judgement) -> Result<()> {
        if judgement.verdict().is_failure() {
            self.raise_exit_code(Exit::NotAccepted);
        }
        if self.json.is_some() { Ok(()) } else { output::say(&report::headline(judgement)) }
    }

    pub fn conclude(&mut self, judgement: &Judgement, body: Vec<String>) -> Result<()> {
        match &mut self.json {
            Some(report) => report.add(judgement),
            None => body.iter().try_for_each(|line| output::say(line)),
        }
    }

    pub fn admit(&mut self, cases: Cases) -> Result<Vec<Case>> {
        self.print_problems(&cases);
        ensure!(!cases.good.is_empty(), "there are no cases to run");
        Ok(cases.good)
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

    /// Under `--json`, stdout holds the object and nothing else.
    pub fn say(&self, text: &str) -> Result<()> {
        if self.json.is_none() {
            return output::say(text);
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
