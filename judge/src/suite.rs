//! The judge as the problems' tests use it.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pretty_assertions::StrComparison;
use serde_json::Value;

use crate::approach::{Approach, Row};
use crate::case::{Case, store};
use crate::judging::{self, Hunt, Judgement, Outcome, Replayed, Verdict};
use crate::model::value::items;
use crate::pitfall::Behaviour;
use crate::problem::Problem;
use crate::runner::{self, Limits};
use crate::text::{printable, printable_lines};
use crate::worker::Method;
use crate::{report, rules};

/// Set this to call solutions inside the test itself, where a debugger can stop them.
const IN_PROCESS: &str = "JUDGE_IN_PROCESS";
const DIFF_LINES: usize = 20;

/// Some solutions to one problem, ready to be tested.
///
/// Each runs in a second copy of the test, so that an endless loop or a stack overflow fails one
/// test and no more. A test should therefore do nothing but make a suite and call it once.
pub struct Suite {
    approaches: Vec<Approach>,
}

impl Suite {
    /// The approaches of a problem's crate.
    ///
    /// # Panics
    ///
    /// If there is no such problem.
    pub fn shipped<M: Method + Copy + 'static>(problem: &str, approaches: &[Row<M>]) -> Suite {
        let problem = rules::find(problem).unwrap_or_else(|error| panic!("{error}"));
        let approaches = Approach::from_table(problem, approaches);
        approaches.iter().for_each(Approach::serve_if_asked);
        Suite { approaches }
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
        self.test(|problem| {
            let folder =
                file.ancestors().find(|folder| folder.ends_with(problem.package)).or(file.parent());
            let cases = store::in_folder(problem, folder.unwrap_or(file), file);
            cases.warnings.iter().for_each(|warning| announce(&format!("warning: {warning}")));
            ensure!(
                cases.errors.is_empty(),
                "the fault is in the case, not in a solution: {}",
                cases.errors.join("\n")
            );
            Ok(Some(cases.good))
        });
    }

    /// # Panics
    ///
    /// With a report on the shrunk input, if a solution fails one of the seeded inputs.
    #[track_caller]
    pub fn test_generated_inputs(&self) {
        self.test(|_| Ok(None));
    }

    #[track_caller]
    fn test(&self, cases: impl FnOnce(&'static Problem) -> Result<Option<Vec<Case>>>) {
        let failures = || -> Result<Vec<String>> {
            let cases =
                cases(self.approaches.first().context("there is no approach to test")?.problem)?;
            let failure = |approach| failure_of(approach, cases.as_deref()).transpose();
            self.approaches.iter().filter_map(failure).collect()
        };
        let message = failures()
            .map_or_else(|error| printable_lines(&format!("{error:#}")), |all| all.join("\n\n"));
        if anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
            assert!(message.is_empty(), "\n{}\n", anstream::adapter::strip_str(&message));
        }
        assert!(message.is_empty(), "\n{message}\n");
    }
}

/// Without cases, it is judged on generated inputs.
fn failure_of(approach: &Approach, cases: Option<&[Case]>) -> Result<Option<String>> {
    let judgement = match cases {
        Some(cases) if std::env::var_os(IN_PROCESS).is_some() => judge_in_process(approach, cases)?,
        _ => {
            let test = std::thread::current()
                .name()
                .context("a suite runs on its test's own thread")?
                .to_owned();
            let arguments =
                ["--exact", &test, "--nocapture", "--include-ignored"].map(String::from);
            let hunt = cases.is_none().then(|| Hunt::routine(approach.problem));
            judging::judge(
                &mut approach.subject(arguments.into())?,
                cases.unwrap_or_default(),
                hunt,
            )?
        }
    };
    if judgement.cases.iter().any(|case| case.outcome.verdict == Verdict::Skipped)
        && judgement.failure().is_none()
    {
        announce(&report::judgement(&judgement));
    }
    Ok(judgement.failure().map(|failure| report::judgement(&judgement) + &diff(failure)))
}

fn judge_in_process<'a>(approach: &Approach, cases: &'a [Case]) -> Result<Judgement<'a>> {
    let mut judgement = Judgement::empty(approach.problem, approach.name);
    for case in cases {
        let call = runner::call_in_process(
            &*approach.method,
            &case.puzzle.input,
            approach.problem.question.shape(),
        )?;
        let outcome = Outcome::of(call, &case.puzzle, Limits::default());
        judgement.cases.push(Replayed {
            case: std::borrow::Cow::Borrowed(case),
            counts: true,
            outcome,
        });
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
    let (expected, got) = (lines(&failure.case.puzzle.expected), lines(answer));
    let alike = expected.iter().zip(&got).take_while(|(expected, got)| expected == got).count();
    let excerpt = |lines: &[String]| {
        lines[alike.saturating_sub(3)..lines.len().min(alike + DIFF_LINES)].join("\n")
    };
    format!(
        "\n\nLeft is expected, right is what it returned. {}",
        StrComparison::new(&excerpt(&expected), &excerpt(&got))
    )
}
