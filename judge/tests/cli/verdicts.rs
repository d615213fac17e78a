use rstest::rstest;

use crate::workspace::{ONE_CASE, PLAIN, Workspace};

fn beginning_with(statements: &str) -> Workspace {
    Workspace::with("mine.rs", PLAIN.replace("// FIRST", statements)).and("one.json", ONE_CASE)
}

#[rstest]
#[case::wrong("return 9;", "WA", "6 too large")]
#[case::spins("loop {}", "TLE", "no answer within")]
#[case::sleeps(
    "std::thread::sleep(std::time::Duration::from_secs(600));",
    "TLE",
    "asleep or blocked"
)]
#[case::floods("loop { std::println!(\"flood\"); }", "TLE", "the rest is cut")]
#[case::hoards(
    "let mut all = vec![]; loop { all.push(std::hint::black_box(vec![1_u8; 1 << 20])); }",
    "MLE",
    "8 MiB"
)]
#[case::asks_at_once("std::hint::black_box(vec![0_u8; 1 << 50]);", "MLE", "8 MiB")]
#[case::panics("print!(\"so far\"); list[9].len();", "RE", "panicked at mine.rs:5")]
#[case::own_hook(
    "std::panic::set_hook(Box::new(|_| {})); panic!(\"lost\");",
    "RE",
    "panicked: lost"
)]
#[case::exits("std::process::exit(0);", "RE", "ended with no answer")]
#[case::aborts("std::process::abort();", "RE", "ended with no answer")]
#[case::does_not_compile("let x: i32 = \"\";", "CE", "mine.rs:5:")]
fn each_failure_gets_its_verdict(
    #[case] statements: &str,
    #[case] verdict: &str,
    #[case] reason: &str,
) {
    let outcome = beginning_with(statements)
        .run("try 127 mine.rs one.json --time-limit 0.7 --memory-limit 8");
    assert!(outcome.gives(1, &[reason]).out.starts_with(&format!("{verdict}  127")), "{outcome:?}");
}

#[test]
fn endless_recursion_is_a_runtime_error() {
    let recursion = "fn down(n: u64) -> u64 { let pad = std::hint::black_box([n; 999]); down(n + 1) + std::hint::black_box(pad)[1] } down(0);";
    beginning_with(recursion)
        .run("try 127 mine.rs one.json --time-limit 60")
        .gives(1, &["RE  127", "stack overflow"]);
}

#[rstest]
#[case::prints_every_step(
    "// EACH",
    "println!(\"{queue:?} {seen:?}\"); eprint!(\"{}\", dbg!(length));"
)]
#[case::prints_raw_bytes(
    "// FIRST",
    "std::io::Write::write_all(&mut std::io::stdout(), b\"\\xFF\\xFEju\\xFF\").unwrap();"
)]
#[case::reads_stdin(
    "// FIRST",
    "assert_eq!(std::io::read_to_string(std::io::stdin()).unwrap(), \"\");"
)]
fn printing_and_reading_change_nothing(#[case] mark: &str, #[case] statements: &str) {
    let outcome =
        Workspace::with("mine.rs", PLAIN.replace(mark, statements)).run("run 127 mine.rs --json");
    assert_eq!(outcome.gives(0, &[]).result()["verdict"], "AC");
}

#[test]
fn a_crash_is_one_cases_verdict_and_only_its_own_prints_are_shown() {
    let statements =
        "println!(\"\\x1b[31mfrom {begin}\"); if begin == \"b\" { std::process::exit(0) }";
    let cases = r#"[{"input": ["a", "z", ["z"]]}, {"input": ["b", "z", ["z"]]}, {"input": ["c", "z", ["z"]]}]"#;
    let outcome =
        beginning_with(statements).and("all.json", cases).run("run 127 mine.rs --cases all.json");
    assert!(
        !outcome
            .gives(1, &["2 of 3 cases passed", r"\u{1b}[31mfrom b", "mine.rs all.json#2"])
            .out
            .contains("from a")
    );
}

#[test]
#[ignore = "it waits for the time limit"]
fn a_solution_that_always_hangs_is_not_run_on_every_case() {
    let result = beginning_with("loop {}").run("run 127 mine.rs --json").result();
    let count = |verdict: &str| {
        result["cases"].as_array().unwrap().iter().filter(|case| case["verdict"] == verdict).count()
    };
    assert!(result["verdict"] == "TLE" && count("TLE") <= 2 && count("SKIP") > 30, "{result}");
    assert_eq!(result["pitfall"], serde_json::Value::Null);
}

#[rstest]
#[case::equal_ends("if begin == end { return 0; }", "WA")]
#[case::overflow("let _ = std::hint::black_box(0_usize) - 1;", "RE")]
fn what_leetcode_accepts_fails_only_when_strict(#[case] statements: &str, #[case] verdict: &str) {
    let workspace = beginning_with(statements);
    let lenient = workspace.run("run 127 mine.rs");
    assert_eq!(
        lenient.gives(0, &["AC  127"]).out.contains("beyond LeetCode's constraints"),
        verdict == "WA"
    );
    assert_eq!(
        workspace.run("run 127 mine.rs --strict --json").gives(1, &[]).result()["verdict"],
        verdict
    );
}

#[test]
fn state_that_outlives_a_call_is_pointed_out() {
    let stale = "static USED: std::sync::Once = std::sync::Once::new(); if USED.is_completed() { return 77; } USED.call_once(|| {});";
    beginning_with(stale)
        .run("run 127 mine.rs")
        .gives(1, &["WA  127", "passes this case alone", "static"]);
}

/// The solution watches its own CPU time, so the machine's speed does not matter.
#[cfg(target_os = "linux")]
#[rstest]
#[case::sleep_is_free("std::thread::sleep(std::time::Duration::from_millis(1_500));", 0, "AC  127")]
#[case::over_half("burn(65);", 0, "over half the time limit")]
#[case::threads_add_up(
    "std::thread::scope(|scope| (0..2).for_each(|_| drop(scope.spawn(|| burn(75)))));",
    1,
    "TLE"
)]
fn the_limit_is_on_cpu_time(#[case] statements: &str, #[case] code: i32, #[case] phrase: &str) {
    let burn = "fn burn(hundredths: u64) { while std::fs::read_to_string(\"/proc/thread-self/stat\").unwrap()
        .split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>() < hundredths {} }";
    beginning_with(&format!("{burn} {statements}"))
        .run("try 127 mine.rs one.json --time-limit 1.1")
        .gives(code, &[phrase]);
}

/// The worker's stack does not fit in this much memory, and the judge and the interpreter do.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs Python"]
fn a_worker_that_cannot_start_is_no_verdict_and_is_not_recorded() {
    let workspace = Workspace::with(
        "mine.py",
        "class Solution:\n    def ladderLength(self, a, b, c): return 0",
    );
    workspace
        .run_after("ulimit -d 200000", "run 127 mine.py")
        .gives(2, &["even an empty attempt fails"]);
    assert!(!workspace.record().exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_judge_that_is_suspended_charges_no_call_for_the_others() {
    let stops_the_judge = "static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| { let judge = std::os::unix::process::parent_id();
            let script = format!(\"kill -STOP {judge}; sleep 2; kill -CONT {judge}\");
            std::process::Command::new(\"sh\").args([\"-c\", &script]).spawn().unwrap(); });
        let start = std::time::Instant::now(); while start.elapsed().as_millis() < 100 {}";
    let workspace =
        beginning_with(stops_the_judge).and("many.json", format!("[{}]", [ONE_CASE; 20].join(",")));
    workspace.run("run 127 mine.rs --cases many.json --time-limit 0.5").gives(0, &["20 of 20"]);
}

/// A clock that moves only at the system's tick would give 0 for nearly all of them.
#[test]
#[cfg(target_os = "linux")]
fn even_a_tiny_call_has_a_time() {
    let result = Workspace::with("mine.rs", PLAIN).run("run 127 mine.rs --json").result();
    let cases = result["cases"].as_array().unwrap();
    assert!(cases.iter().all(|case| case["time_ms"].as_f64() > Some(0.0)), "{result}");
}
