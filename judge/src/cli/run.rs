//! `judge run` and `judge stress`.

use std::path::Path;
use std::thread;

use anyhow::{Result, ensure};

use super::args::{Judging, Run, Stress};
use super::output::{self, Exit, Progress};
use super::watch;
use crate::case::{Case, Cases, store};
use crate::judging::{self, Hunt, Judgement, Submission};
use crate::language::rust::build::{Compiler, Job, judge_failed_build};
use crate::problem::Problem;
use crate::text::{self, plural, show_path};
use crate::view::report;
use crate::{case::save, shipped, view::json};

pub fn run(args: &Run) -> Result<Exit> {
    match (args.problem, &args.file) {
        (Some(problem), Some(file)) if args.watch => watch::on_every_save(file, || {
            Results::of(&args.judging, |results| run_file(problem, file, args, results))
        }),
        (Some(problem), Some(file)) => {
            Results::of(&args.judging, |results| run_file(problem, file, args, results))
        }
        _ => Results::of(&args.judging, |results| run_shipped(args, results)),
    }
}

fn run_shipped(args: &Run, results: &mut Results) -> Result<()> {
    for shipped in shipped::chosen(args.problem) {
        let cases = results.admit(load(shipped.problem, args))?;
        for approach in &shipped.approaches {
            let mut submission = approach.submission(Vec::new())?;
            submission.limits = args.judging.limits();
            results.add(&judging::judge(&mut submission, &cases, None)?)?;
        }
    }
    if args.problem.is_none() && results.exit == Exit::Done {
        let [show, new] = ["show", "new"].map(|command| report::command(&[command, "127"]));
        results.say(&format!("\nTo try one yourself: {show}, then {new}"))?;
    }
    Ok(())
}

fn run_file(
    problem: &'static Problem,
    file: &Path,
    args: &Run,
    results: &mut Results,
) -> Result<()> {
    let hunt = args.cases.is_none().then(|| Hunt::routine(problem));
    let (submission, cases) = thread::scope(|scope| {
        let cases = scope.spawn(|| load(problem, args));
        (compile(problem, file, &args.judging), cases.join().expect("reading cases does not panic"))
    });
    let cases = results.admit(cases)?;
    let judgement = judge(problem, file, submission, &cases, hunt)?;
    results.add(&judgement)?;
    results.offer_to_save(&judgement, file, &args.judging)
}

pub fn stress(args: &Stress) -> Result<Exit> {
    Results::of(&args.judging, |results| {
        let Stress { problem, ref file, duration, .. } = *args;
        let submission = compile(problem, file, &args.judging);
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
        if submission.is_ok() {
            results
                .say(&format!("Trying generated inputs for {duration:?}, with --seed {seed}"))?;
        }
        let judgement = {
            let progress = Progress::new();
            let show = |tried| progress.show(&format!("{} passed", plural(tried, "input")));
            judge(
                problem,
                file,
                submission,
                &[],
                Some(Hunt::new(problem, seed, usize::MAX, duration, &show)),
            )?
        };
        results.add(&judgement)?;
        match &judgement.counterexample {
            Some(failure) if args.save => {
                let note = Some(format!("Found by judge stress with --seed {seed}."));
                let case = Case { note, ..failure.case.clone().into_owned() };
                results.say(&save::cases(problem, vec![case], None, None)?)
            }
            _ => results.offer_to_save(&judgement, file, &args.judging),
        }
    })
}

fn load(problem: &'static Problem, args: &Run) -> Cases {
    args.cases.as_ref().map_or_else(|| store::all(problem), |path| store::at(problem, path))
}

fn compile(problem: &'static Problem, file: &Path, judging: &Judging) -> Result<Submission> {
    let (source, label) = (text::read_file(file)?, show_path(file));
    let job = Job { overflow_checks: judging.strict, ..Job::solution(problem, &label, &source) };
    let mut submission = Submission::new(problem, &label, Compiler::find()?.build(&job)?);
    (submission.limits, submission.strict) = (judging.limits(), judging.strict);
    Ok(submission)
}

fn judge<'a>(
    problem: &'static Problem,
    file: &Path,
    submission: Result<Submission>,
    cases: &'a [Case],
    hunt: Option<Hunt>,
) -> Result<Judgement<'a>> {
    match submission {
        Ok(mut submission) => judging::judge(&mut submission, cases, hunt),
        Err(error) => judge_failed_build(error, problem, &show_path(file)),
    }
}

/// Prints each result as it comes, or gathers them all for `--json`.
struct Results {
    json: Option<json::Report>,
    exit: Exit,
}

impl Results {
    fn of(judging: &Judging, work: impl FnOnce(&mut Results) -> Result<()>) -> Result<Exit> {
        let mut results =
            Results { json: judging.json.then(json::Report::default), exit: Exit::Done };
        if let Err(error) = work(&mut results) {
            results.complain(&Cases { errors: vec![format!("{error:#}")], ..Cases::default() });
        }
        if let Some(report) = &results.json {
            output::say(&report.to_json()?)?;
        }
        Ok(results.exit)
    }

    fn admit(&mut self, cases: Cases) -> Result<Vec<Case>> {
        self.complain(&cases);
        ensure!(!cases.good.is_empty(), "there are no cases to run");
        Ok(cases.good)
    }

    fn complain(&mut self, cases: &Cases) {
        self.exit = self.exit.max(output::complain(cases));
        if let Some(report) = &mut self.json {
            report.errors.extend_from_slice(&cases.errors);
            report.warnings.extend_from_slice(&cases.warnings);
        }
    }

    fn add(&mut self, judgement: &Judgement) -> Result<()> {
        if judgement.verdict().is_failure() {
            self.exit = self.exit.max(Exit::NotAccepted);
        }
        match &mut self.json {
            Some(report) => report.add(judgement),
            None => output::say(&report::judgement(judgement)),
        }
    }

    fn offer_to_save(&self, judgement: &Judgement, file: &Path, judging: &Judging) -> Result<()> {
        let Some((_, seed)) = judgement.generated.filter(|_| judgement.counterexample.is_some())
        else {
            return Ok(());
        };
        let (file, seed, flags) = (show_path(file), seed.to_string(), judging.flags());
        let mut arguments = vec!["stress", judgement.problem.id, &file, "--seed", &seed, "--save"];
        arguments.extend(flags.iter().map(String::as_str));
        self.say(&format!("  Keep it as a case: {}", report::command(&arguments)))
    }

    /// Under `--json`, stdout holds the object and nothing else.
    fn say(&self, text: &str) -> Result<()> {
        if self.json.is_none() {
            return output::say(text);
        }
        output::aside(text);
        Ok(())
    }
}
