//! Tests that every problem has its cases, and every pitfall a wrong solution that shows it.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use judge_core::judging::{Judgement, RandomTesting};
use judge_core::problem::{PROBLEMS, Problem};
use judge_core::runner::Limits;
use pretty_assertions::assert_eq;
use rayon::prelude::*;

use crate::case_files::folders;
use crate::evaluation::Evaluation;
use crate::language::Job;
use crate::language::rust::RUST;

#[test]
fn the_cases_are_valid() {
    for problem in PROBLEMS {
        let cases = folders::all(problem);
        assert_eq!([cases.errors, cases.warnings].concat(), [""; 0]);
        let names: HashSet<&str> = cases.good.iter().map(|case| case.name.as_str()).collect();
        assert!(
            names.is_superset(&["statement-example", "start-equals-end"].into()),
            "add statement-example.json and start-equals-end.json to cases/{}",
            problem.package().unwrap()
        );
    }
}

fn has_proof(problem: &Problem, pitfall: &str) -> bool {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("../problems");
    problems.join(problem.package().unwrap()).join(format!("mistakes/{pitfall}.rs")).exists()
}

#[test]
fn every_pitfall_has_a_proof() {
    for pitfall in PROBLEMS.iter().flat_map(|problem| problem.pitfalls()) {
        let id = pitfall.id;
        assert!(
            PROBLEMS.iter().any(|problem| has_proof(problem, id)),
            "add problems/PACKAGE/mistakes/{id}.rs"
        );
    }
}

/// One file solves every problem, with the mistake that its environment variable names.
#[test]
#[ignore = "it takes minutes"]
fn every_pitfall_with_no_proof_in_a_problem_is_still_named_there() {
    let misnamed = |&problem: &&'static Problem| {
        let ids = problem
            .pitfalls()
            .iter()
            .map(|pitfall| pitfall.id)
            .filter(|id| !has_proof(problem, id));
        let mut wrong = Vec::new();
        for id in ids {
            let judgement = judge_faulty(problem, id);
            if judgement.pitfall().map(|named| named.id) != Some(id) {
                wrong.push(format!(
                    "{} {id}: {} {:?}",
                    problem.id,
                    judgement.verdict(),
                    judgement.pitfall().map(|named| named.id)
                ));
            }
        }
        if problem.pitfalls().iter().any(|pitfall| !has_proof(problem, pitfall.id))
            && judge_faulty(problem, "").failure().is_some()
        {
            wrong.push(format!("{}: with no mistake, it is not accepted", problem.id));
        }
        wrong
    };
    let misnamed: Vec<String> = PROBLEMS.par_iter().flat_map(misnamed).collect();
    assert!(
        misnamed.is_empty(),
        "add a proof to the problem's mistakes, or extend tests/solutions/faulty.rs: {misnamed:#?}"
    );
}

fn judge_faulty(problem: &'static Problem, mistake: &str) -> Judgement {
    let own_function = format!("fn ladders_of_{}", problem.id.replace('.', "_"));
    let source =
        include_str!("../../tests/solutions/faulty.rs").replace(&own_function, "fn find_ladders");
    // These mistakes show only on inputs that some of the statements rule out.
    let strict = mistake == "start-equals-end"
        || problem.id == "lint121" && ["no-path-value", "no-visited-set"].contains(&mistake);
    let time = Duration::from_secs(if mistake.is_empty() { 30 } else { 1 });
    let job = Job {
        strict,
        limits: Limits { time, ..Limits::DEFAULT },
        large_input_time: time,
        ..Job::new(&RUST, problem.signature, "faulty.rs", &source)
    };
    let mut built = Evaluation::build(problem, &job).unwrap();
    if let Some(submission) = &mut built.submission {
        submission.runner.program.variables.push(("MISTAKE", mistake.into()));
        submission.runner.stop_worker();
    }
    let judged = built.judge(&folders::all(problem).good, RandomTesting::standard(problem));
    judged.unwrap().diagnose().unwrap().judgement
}
