//! The judge as the problems' tests use it.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use pretty_assertions::StrComparison;
use serde_json::Value;

use crate::approach::{Approach, Row};
use crate::case::{Case, store};
use crate::judging::{self, Hunt, Judgement, Outcome, Replayed, Submission, Verdict};
use crate::language::rust::worker::Method;
use crate::model::value::items;
use crate::problem::Problem;
use crate::problem::pitfall::Behaviour;
use crate::runner::{self, Limits};
use crate::text::{printable, printable_lines};
use crate::{problem, view::report};

/// Set this to call solutions inside the test itself, where a debugger can stop them.
const IN_PROCESS: &str = "JUDGE_IN_PROCESS";
const DIFF_LINES: usize = 20;

/// Some solutions to one problem, ready to be tested.
///
/// Each runs in a second copy of the test, so that an endless loop or a stack overflow fails one
/// test and no more. A test should therefore do nothing but make a suite and call it once.
pub struct Suite {
    problem: &'static Problem,
    approaches: Vec<Approach>,
}

impl Suite {
    /// The approaches of a problem's crate.
    ///
    /// # Panics
    ///
    /// If there is no such problem.
    pub fn shipped<M: Method + Copy + 'static>(problem: &str, approaches: &[Row<M>]) -> Suite {
        let problem = problem::find(problem).unwrap_or_else(|error| panic!("{error}"));
        let approaches = Approach::from_table(problem, approaches);
        approaches.iter().for_each(Approach::serve_if_asked);
        Suite { problem, approaches }
    }

    /// A person's own method, as a function pointer.
    ///
    /// # Panics
    ///
    /// If there is no such problem.
    pub fn attempt<M: Method + Copy + 'static>(problem: &str, method: M) -> Suite {
        Suite::shipped(problem, &[("attempt", method, "", None)])
    }

    /// # Panics
    ///
    /// With a report, if the file is not a sound case file or a solution fails a case in it.
    #[track_caller]
    pub fn test_case(&self, file: &Path) {
        let folder = file.ancestors().find(|folder| folder.ends_with(self.problem.package));
        let cases = store::in_folder(self.problem, folder.or(file.parent()).unwrap_or(file), file);
        cases.warnings.iter().for_each(|warning| announce(&format!("warning: {warning}")));
        let errors = printable_lines(&cases.errors.join("\n"));
        assert!(errors.is_empty(), "the fault is in the case, not in a solution: {errors}");

        self.assert_none_fails(|approach| match std::env::var_os(IN_PROCESS) {
            Some(_) => judge_in_process(approach, &cases.good),
            None => judging::judge(&mut in_copy_of_this_test(approach)?, &cases.good, None),
        });
    }

    /// # Panics
    ///
    /// With a report on the shrunk input, if a solution fails one of the seeded inputs.
    #[track_caller]
    pub fn test_generated_inputs(&self) {
        self.assert_none_fails(|approach| {
            let hunt = Hunt::routine(self.problem);
            judging::judge(&mut in_copy_of_this_test(approach)?, &[], Some(hunt))
        });
    }

    #[track_caller]
    fn assert_none_fails<'a>(&self, judge: impl Fn(&Approach) -> Result<Judgement<'a>>) {
        let mut reports = String::new();
        for approach in &self.approaches {
            let judgement = judge(approach).expect("the judge could not run the solution");
            if let Some(failure) = judgement.failure() {
                reports += &format!("\n{}{}\n", report::judgement(&judgement), diff(failure));
            } else if judgement.cases.iter().any(|case| case.outcome.verdict == Verdict::Skipped) {
                announce(&report::judgement(&judgement));
            }
        }
        if anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
            reports = anstream::adapter::strip_str(&reports).to_string();
        }
        assert!(reports.is_empty(), "{reports}");
    }
}

fn in_copy_of_this_test(approach: &Approach) -> Result<Submission> {
    let thread = std::thread::current();
    let test = thread.name().context("a suite runs on its test's own thread")?;
    approach
        .submission(["--exact", test, "--nocapture", "--include-ignored"].map(String::from).into())
}

fn judge_in_process<'a>(approach: &Approach, cases: &'a [Case]) -> Result<Judgement<'a>> {
    let mut judgement = Judgement::empty(approach.problem, approach.name);
    for case in cases {
        let call = runner::call_in_process(
            &*approach.method,
            &case.instance.input,
            approach.problem.answer_kind.shape(),
        )?;
        let outcome = Outcome::of(call, &case.instance, Limits::default());
        judgement.cases.push(Replayed { case: Cow::Borrowed(case), counts: true, outcome });
    }
    Ok(judgement)
}

/// A passing test's output is hidden, so what must be seen goes straight to the terminal.
fn announce(message: &str) {
    let _ = writeln!(io::stderr(), "{}", anstream::adapter::strip_str(message));
}

/// A few lines of each answer, from just before the first that differs.
fn diff(failure: &Replayed) -> String {
    let Some(Behaviour::Answers(answer)) = &failure.outcome.behaviour else { return String::new() };
    let lines = |answer: &Value| {
        let parts = if answer.is_array() { items(answer) } else { std::slice::from_ref(answer) };
        let mut lines: Vec<String> =
            parts.iter().map(|part| printable(&report::value(part))).collect();
        if answer[0].is_array() {
            lines.sort();
        }
        lines
    };
    let (expected, got) = (lines(&failure.case.instance.expected), lines(answer));
    let alike = expected.iter().zip(&got).take_while(|(expected, got)| expected == got).count();
    let excerpt = |lines: &[String]| {
        lines[alike.saturating_sub(3)..lines.len().min(alike + DIFF_LINES)].join("\n")
    };
    format!(
        "\n\nLeft is expected, right is what it returned. {}",
        StrComparison::new(&excerpt(&expected), &excerpt(&got))
    )
}
