//! Every problem's folder: its README, its model answer in Rust, and the inputs that it makes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use fastrand::Rng;
use judge_core::case::{own, store};
use judge_core::judging::RandomTesting;
use judge_core::model::Shape;
use judge_core::problem::instance::Instance;
use judge_core::problem::{Check, Problem};
use judge_core::report;
use study_list::{Entry, TOPICS};

/// The quick test looks at this many of the inputs of a run.
const SAMPLE: usize = 100;
/// No answer may be more common than this, in percent.
const MAX_SHARE: usize = 80;

fn entry_of(readme: &Path) -> &'static Entry {
    let has_folder = |entry: &&Entry| readme.parent().unwrap().ends_with(folder(&entry.problem));
    study_list::all().iter().find(has_folder).unwrap()
}

fn folder(problem: &Problem) -> &'static str {
    problem.package().unwrap().strip_prefix("study-list/").unwrap()
}

#[rstest::rstest]
fn quick(#[files("[0-9]*/README.md")] readme: PathBuf) {
    let entry = entry_of(&readme);
    check_readme(entry);
    check_cases(&entry.problem);
    check_generated(&entry.problem, SAMPLE);
}

#[rstest::rstest]
#[ignore = "it makes every input of every run"]
fn whole(#[files("[0-9]*/README.md")] readme: PathBuf) {
    let problem = &entry_of(&readme).problem;
    let started = Instant::now();
    check_generated(problem, usize::MAX);
    println!("{}: the small inputs were made and checked in {:?}", problem.id, started.elapsed());
    check_large_cases(problem);
}

#[test]
fn each_topic_numbers_its_problems_from_1() {
    for topic in TOPICS {
        let entries = study_list::all().iter().filter(|entry| entry.topic == topic);
        for (position, entry) in (1..).zip(entries) {
            assert_eq!(entry.problem.listing.unwrap().difficulty, position, "{}", entry.problem.id);
        }
    }
}

fn check_readme(entry: &Entry) {
    let Entry { problem, readme, .. } = entry;
    assert!(folder(problem).starts_with(&format!("{:0>4}-", problem.id)));
    assert!(TOPICS.contains(&entry.topic), "{} is not a topic", entry.topic);
    assert!(["Easy", "Medium", "Hard"].contains(&entry.difficulty));
    assert_eq!(readme.matches("\nInput: ").count(), 2, "it needs two examples");
    let hints = readme.split_once("## Hints").unwrap().1;
    assert!(hints.contains("\n1. ") && hints.contains("\n2. "), "it needs two hints");
    assert_eq!(readme.contains("- Promise: "), entry.checks_promises, "a promise needs its check");
    if let Some(reading) = entry.constraints() {
        assert_eq!(reading.not_understood, [""; 0], "reword it, or make it a promise");
        assert_eq!(reading.notes, [""; 0], "the constraints must leave nothing to guess");
    }
}

/// The model answer agrees with the examples, and with the cases that people have added.
fn check_cases(problem: &'static Problem) {
    for case in own::small(problem).unwrap() {
        assert_eq!(case.instance.beyond, None, "{} is not legal", case.name);
    }
    if let Some(folder) = store::nearest_folder(problem) {
        assert_eq!(store::in_folder(problem, &folder, &folder).errors, [""; 0]);
    }
}

fn check_generated(problem: &'static Problem, count: usize) {
    let instances = Vec::from_iter(RandomTesting::standard_instances(problem).take(count));
    assert!(instances.len() >= 8, "only {} inputs can be made", instances.len());
    instances.iter().for_each(check_instance);

    let mut counts = HashMap::<_, usize>::new();
    instances.iter().for_each(|own| *counts.entry(&own.expected).or_default() += 1);
    let (commonest, times) = counts.into_iter().max_by_key(|&(_, times)| times).unwrap();
    let share = 100 * times / instances.len();
    println!("{}: {commonest} is {share}% of {} answers", problem.id, instances.len());
    assert!(share <= MAX_SHARE, "the answer is nearly always {commonest}");

    let mut rng = Rng::with_seed(1);
    check_shrinking(rng.choice(&instances).unwrap().clone());
}

fn check_instance(instance: &Instance) {
    let (input, mut answer) = (report::input(instance), instance.expected.clone());
    assert_eq!(instance.beyond, None, "{input}");
    let shape: Shape = instance.problem.signature.answer;
    shape.conform(&mut answer, &"the answer").unwrap();
    assert_eq!(instance.check(&answer), Check::RIGHT, "{input}");
}

/// Shrinking must end, and the model answer must solve every legal input on the way.
fn check_shrinking(mut instance: Instance) {
    let (problem, inputs) = (instance.problem, instance.problem.inputs.unwrap());
    for _ in 0..1_000 {
        let is_legal = |own: &Instance| own.beyond.is_none();
        let mut candidates =
            inputs.simplify(&instance.input).map(|own| Instance::unsolved(problem, own));
        let Some(simpler) = candidates.find_map(|own| own.ok().filter(is_legal)) else { return };
        drop(candidates);
        instance = Instance::new(problem, simpler.input).unwrap();
        check_instance(&instance);
    }
    panic!("shrinking does not end: {}", report::input(&instance));
}

/// The judge does not validate these when it runs them.
fn check_large_cases(problem: &'static Problem) {
    let (mut started, mut count) = (Instant::now(), 0);
    for case in own::large(problem) {
        let case = case.unwrap();
        let (name, instance, time) = (&case.name, &case.instance, started.elapsed());
        println!("{}: {name} has {} values, and was made in {time:?}", problem.id, instance.size);
        let validated = Instance::new(problem, instance.input.clone()).unwrap();
        assert!(validated.input == instance.input, "{name} is not in LeetCode's notation");
        check_instance(&validated);
        // The judge makes a case again at smaller sizes, to explain a failure.
        own::resized(&case, |_| [1, 2, 3, 8, 300]).unwrap().for_each(|own| check_instance(&own));
        (started, count) = (Instant::now(), count + 1);
    }
    assert!(count > 0, "it has no large case");
}
