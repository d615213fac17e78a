//! The judge as the problems' tests use it.

use std::io::{self, Write};
use std::panic::resume_unwind;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};

use crate::approach::{Approach, Row};
use crate::case::{Case, store};
use crate::judging::{self, CallResult, CaseResult, Diagnosis, Judgement, RandomTesting, Verdict};
use crate::problem::{self, Problem};
use crate::report::{self, test_failure};
use crate::runner::Limits;
use crate::text::{printable_lines, variable};
use crate::worker::Method;

/// Set this to call solutions inside the test itself, where a debugger can stop them.
const IN_PROCESS: &str = "JUDGE_IN_PROCESS";

/// One mistake fails many cases, so only the first failure in a process gets a full report.
static IS_REPORTED: AtomicBool = AtomicBool::new(false);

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
    /// If the case file is not valid, or a solution fails one of its cases.
    pub fn test_case(&self, file: &Path) {
        let package = self.problem.package();
        let folder = file.ancestors().find(|own| package.is_some_and(|name| own.ends_with(name)));
        let cases = store::in_folder(self.problem, folder.or(file.parent()).unwrap_or(file), file);
        cases.warnings.iter().for_each(|warning| announce(&format!("warning: {warning}")));
        if !cases.errors.is_empty() {
            let errors = printable_lines(&cases.errors.join("\n"));
            fail(format!("the fault is in the case, not in a solution: {errors}"), true);
        }
        self.test(&cases.good, || None);
    }

    /// # Panics
    ///
    /// If a solution fails one of the generated inputs. Also if the problem's folder has no case,
    /// because the other tests would then prove nothing.
    pub fn test_generated_inputs(&self) {
        store::misplaced_files(self.problem)
            .iter()
            .for_each(|stray| announce(&format!("warning: {stray}")));
        if let Some(folder) = store::nearest_folder(self.problem) {
            let has_cases = !store::in_folder(self.problem, &folder, &folder).good.is_empty();
            assert!(has_cases, "{} holds no case", folder.display());
        }
        self.test(&[], || RandomTesting::standard(self.problem));
    }

    fn test(&self, cases: &[Case], random_testing: impl Fn() -> Option<RandomTesting<'static>>) {
        for approach in &self.approaches {
            let judged = judge(approach, cases, random_testing());
            let (judgement, is_first) = judged.expect("the judge could not run the solution");
            if judgement.failure().is_some() {
                fail(test_failure::failure_report(&judgement), is_first);
            } else if judgement.cases.iter().any(|case| case.result.verdict == Verdict::Skipped) {
                announce(
                    &[report::headline(&judgement, None), report::body(&judgement, "").join("\n")]
                        .join("\n"),
                );
            }
        }
    }
}

/// Also returns whether this is the first failure, which gets the full report.
fn judge(
    approach: &Approach,
    cases: &[Case],
    random_testing: Option<RandomTesting>,
) -> Result<(Judgement, bool)> {
    let thread = std::thread::current();
    let test = thread.name().context("a suite runs on its test's own thread")?;
    let mut submission =
        approach.submission(&["--exact", test, "--nocapture", "--include-ignored"])?;
    let is_in_process = random_testing.is_none() && variable(IN_PROCESS).is_some();
    let mut judgement = match is_in_process {
        true => judge_in_process(approach, cases)?,
        false => judging::judge(approach.problem, &mut submission, cases, random_testing)?,
    };
    let Some(failure) = judgement.failure() else { return Ok((judgement, false)) };
    let is_first = !IS_REPORTED.swap(true, Relaxed);
    if is_first && !is_in_process {
        judgement.diagnose(&mut submission)?;
    } else {
        judgement.diagnosis = Some(Diagnosis::unexplained(failure));
    }
    Ok((judgement, is_first))
}

fn judge_in_process(approach: &Approach, cases: &[Case]) -> Result<Judgement> {
    let mut judgement = Judgement::empty(approach.problem, approach.name);
    for case in cases {
        let call = approach.call_in_process(&case.instance.input)?;
        let result = CallResult::on(call, &case.instance, Limits::DEFAULT);
        judgement.cases.push(CaseResult { case: case.clone(), counts: true, result });
    }
    Ok(judgement)
}

/// `resume_unwind` prints no backtrace, so a failure with no report adds only two lines to the
/// output.
fn fail(report: String, is_printed: bool) -> ! {
    let plain = anstream::adapter::strip_str(&report).to_string();
    if is_printed {
        let has_colour =
            anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        print_report(if has_colour { report } else { plain.clone() });
    }
    resume_unwind(Box::new(plain))
}

/// The names of all the failed tests would push the report off the screen, so it is printed when
/// the process exits. Windows has no such hook.
fn print_report(failure_report: String) {
    static REPORT: OnceLock<String> = OnceLock::new();
    extern "C" fn print_at_exit() {
        let _ = REPORT.get().map(|failure_report| writeln!(io::stdout(), "{failure_report}\n"));
    }
    unsafe extern "C" {
        safe fn atexit(callback: extern "C" fn()) -> std::ffi::c_int;
    }
    let is_a_problems = |test: &str| test.starts_with("case::") || test == "generated_inputs";
    let can_wait = cfg!(unix) && std::thread::current().name().is_some_and(is_a_problems);
    if !(can_wait && REPORT.set(failure_report.clone()).is_ok() && atexit(print_at_exit) == 0) {
        println!("{failure_report}");
    }
}

/// A passing test's output is hidden, so what must be seen goes straight to the terminal.
fn announce(message: &str) {
    let _ = writeln!(io::stderr(), "{}", anstream::adapter::strip_str(message));
}
