use rstest::rstest;
use serde_json::Value;

use crate::workspace::{PLAIN, Workspace};

const BY_LEVELS: &str = include_str!("../solutions/by_levels.rs");
const PER_NODE: &str =
    include_str!("../../../problems/p127-word-ladder/mistakes/per-node-bidirectional.rs");
const QUEUE_OF_PATHS: &str = include_str!("../solutions/queue_of_paths.rs");

#[rstest]
#[case("letters[at] = own;", "", Some("unreset-buffer"))]
#[case("..=b'z'", "..b'z'", Some("short-alphabet"))]
#[case("(begin, 1)", "(begin, 0)", Some("counts-steps"))]
#[case("(begin, 1)", "(begin, 2)", Some("counts-steps"))]
#[case("pop_front", "pop_back", Some("depth-first"))]
#[case("words.contains(next)", "(next == end || words.contains(next))", Some("missing-end"))]
#[case("// EACH", "if !words.contains(&word) { continue; }", Some("begin-must-be-listed"))]
#[case("b'a'..", "b'b'..", None)]
#[case("0..letters", "1..letters", None)]
#[case("// EACH", "if length > 999 { break; }", None)]
#[ignore = "it takes many seconds"]
fn a_known_mistake_is_named_and_no_other(
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] pitfall: Option<&str>,
) {
    let outcome =
        Workspace::with("mine.rs", PLAIN.replace(right, wrong)).run("run 127 mine.rs --json");
    assert_eq!(outcome.gives(1, &[]).result()["pitfall"], Value::from(pitfall));
}

#[rstest]
#[case::stack("752", "depth-first", BY_LEVELS.replace("pop_front", "pop_back"))]
#[case::recursion("17.22", "no-visited-set", include_str!("../solutions/unmarked_recursion.rs"))]
#[ignore = "it takes many seconds"]
fn a_mistake_is_named_in_other_styles(
    #[case] problem: &str,
    #[case] pitfall: &str,
    #[case] source: impl AsRef<[u8]>,
) {
    let outcome = Workspace::with("mine.rs", source).run(&format!("run {problem} mine.rs --json"));
    assert_eq!(outcome.gives(1, &[]).result()["pitfall"], pitfall);
}

/// A level that never ends and a count that is never raised give the same answers, so neither is named.
#[rstest]
#[case("for _ in 0..queue.len()", "while !queue.is_empty()")]
#[case("+= 1", "+= 0")]
#[ignore = "it takes many seconds"]
fn a_count_that_never_rises_is_described(#[case] right: &str, #[case] wrong: &str) {
    let outcome =
        Workspace::with("mine.rs", BY_LEVELS.replace(right, wrong)).run("run 752 mine.rs");
    assert!(!outcome.gives(1, &["the same count for every path"]).out.contains("Likely"));
}

#[test]
fn a_tiny_wrong_answer_leads_a_huge_time_out() {
    let both = "if begin == end { return 0; } while list.len() > 4_000 {}";
    Workspace::with("mine.rs", PLAIN.replace("// FIRST", both))
        .run("run 127 mine.rs --strict --time-limit 0.5")
        .gives(1, &["WA  127", "start-equals"]);
}

/// A search with no visited set hangs on most of 752's inputs too, but not on the nearest targets.
#[test]
#[ignore = "it takes many seconds"]
fn a_solution_that_always_hangs_is_given_no_mistake() {
    let workspace = Workspace::with("mine.rs", BY_LEVELS.replace("for _ in", "loop {} for _ in"));
    let outcome = workspace.run("run 752 mine.rs --time-limit 0.1 --json");
    assert_eq!(outcome.gives(1, &["TLE", "an endless loop"]).result()["pitfall"], Value::Null);
}

#[test]
fn a_failure_is_explained() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("letters[at] = own;", ""));
    let diagnosis = [
        "The smallest failing input found\n",
        r#"beginWord = "ot", endWord = "op", wordList = ["op"]"#,
        "expected  2   ot → op",
        "got       0",
        "Likely cause (unreset-buffer): a changed letter is not put back",
        r#"See the right search: judge explain 127 '"ot" "op" ["op"]'"#,
    ];
    workspace.run("run 127 mine.rs").gives(1, &diagnosis);
}

#[test]
fn a_queue_of_paths_explodes_on_the_dead_ends() {
    let workspace = Workspace::with("mine.rs", QUEUE_OF_PATHS);
    let outcome = workspace.run("run 126 mine.rs --memory-limit 8 --time-limit 30");
    outcome.gives(1, &["MLE  126", "dead-ends-at-", "Likely cause (dead-end-explosion)"]);
}

#[rstest]
#[case::of_ladders("paths.truncate(4_096);")]
#[case::of_ways_into_the_end(
    "let mut ways = Vec::new(); paths.retain(|path| { let way = path.iter().rev().nth(1).cloned(); \
     if ways.len() < 16 && !ways.contains(&way) { ways.push(way.clone()) } ways.contains(&way) });"
)]
fn a_cap_on_the_number_is_rejected(#[case] cap: &str) {
    let capped = QUEUE_OF_PATHS.replace("// LAST", cap);
    let case = include_str!("../../../cases/p126-word-ladder-ii/thousands-of-ladders.json");
    let workspace = Workspace::with("mine.rs", capped).and("case.json", case);
    workspace
        .run("try 126 mine.rs case.json")
        .gives(1, &["WA  126", "of 4,608 ladders are missing"]);
}

#[test]
fn stress_finds_the_per_node_mistake_from_any_seed_and_shrinks_it() {
    let workspace = Workspace::with("mine.rs", PER_NODE);
    for seed in 0..8 {
        let result = workspace
            .run(&format!("stress 127 mine.rs --seed {seed} --duration 60 --json"))
            .gives(1, &[])
            .result();
        assert_eq!(result["pitfall"], "per-node-bidirectional");
        assert!(
            result["counterexample"]["input"]["wordList"].as_array().unwrap().len() <= 8,
            "{result}"
        );
    }
}

#[test]
fn generated_inputs_catch_what_the_cases_miss_and_can_be_kept() {
    let workspace =
        Workspace::with("mine.rs", PLAIN.replace("// FIRST", "if begin.len() == 7 { return -7; }"));
    workspace
        .run("run 127 mine.rs")
        .gives(1, &["generated input", "stress 127 mine.rs --seed 1 --save"]);
    workspace.run("stress 127 mine.rs --seed 1 --save").gives(1, &["Added cases"]);
    let result = workspace
        .run("run 127 mine.rs --cases cases/p127-word-ladder --json")
        .gives(1, &[])
        .result();
    assert_eq!((&result["verdict"], &result["cases"][0]["official"]), (&"WA".into(), &true.into()));
}

#[test]
fn the_command_that_keeps_a_failure_judges_by_the_same_rules() {
    let overflows = "if begin.len() == 7 { std::hint::black_box(begin.len() - 8); }";
    let workspace = Workspace::with("mine.rs", PLAIN.replace("// FIRST", overflows));
    let outcome =
        workspace.run("stress 127 mine.rs --seed 1 --strict --time-limit 30s --memory-limit 1GiB");
    let keep = "stress 127 mine.rs --seed 1 --save --strict --time-limit=30 --memory-limit=1024";
    outcome.gives(1, &[keep]);
    workspace.run(keep).gives(1, &["Added cases"]);
}

#[test]
fn stress_passes_a_right_solution_and_prints_its_seed() {
    Workspace::with("mine.rs", PLAIN)
        .run("stress 127 mine.rs --duration 0.3")
        .gives(0, &["--seed ", "AC  127", "only small inputs"]);
}

#[test]
fn a_long_failure_is_shrunk_and_keeps_its_name() {
    let wraps = "let key = |word: &str| word.bytes().fold(0_u32, |key, letter| key.wrapping_mul(31).wrapping_add(letter.into()));
        let mut keys = HashSet::new(); let mut list = list; list.retain(|word| keys.insert(key(word)));";
    let workspace = Workspace::with("mine.rs", PLAIN.replace("// FIRST", wraps));
    let result = workspace.run("run 127 mine.rs --json").gives(1, &[]).result();
    let words = result["failure"]["smallest"]["input"]["wordList"].as_array().unwrap().len();
    assert!(
        result["failure"]["case"] == "words-that-hash-alike" && words <= 12,
        "{}",
        result["failure"]
    );
}

#[test]
fn with_no_name_for_them_the_failures_are_described() {
    let workspace = Workspace::with(
        "large.rs",
        PLAIN.replace("return length", "return length + (length > 4) as i32"),
    );
    let outcome = workspace.run("run 127 large.rs");
    assert!(
        !outcome.gives(1, &["Observed: each wrong answer is too large"]).out.contains("Likely")
    );
}

/// `judging/growth.rs` tests the other explanations, with a clock that does not vary.
#[test]
#[ignore = "it waits for the time limit"]
fn an_endless_loop_is_explained() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("// EACH", "loop {}"));
    workspace.run("run 127 mine.rs").gives(1, &["TLE  127", "an endless loop"]);
}

#[test]
fn stress_finds_an_estimate_that_misleads() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("queue.pop_front()", "closest(&mut queue, &end)") + "
        fn closest(queue: &mut VecDeque<(String, i32)>, end: &str) -> Option<(String, i32)> {
            let gap = |word: &str| word.bytes().zip(end.bytes()).filter(|(a, b)| a != b).count() as i32;
            queue.remove((0..queue.len()).min_by_key(|&at| queue[at].1 + gap(&queue[at].0))?)
        }");
    workspace.run("stress 127 mine.rs --seed 1 --duration 120").gives(1, &["WA  127", "too large"]);
}
