//! Files that are still wrong, often with several bugs. The report must be quick, and true.

use serde_json::json;

use crate::workspace::{ONE_CASE, Outcome, PLAIN, Workspace};

/// Each mistake is a list of replacements in the plain solution.
fn replacements(mistake: &str) -> &'static [(&'static str, &'static str)] {
    match mistake {
        "counts-steps" => &[("(begin, 1)", "(begin, 0)")],
        "short-alphabet" => &[("..=b'z'", "..b'z'")],
        "no-path-value" => &[("        0\n", "        -1\n")],
        "unreset-buffer" => &[("letters[at] = own;", "")],
        "depth-first" => &[("pop_front", "pop_back")],
        "missing-end" => &[("words.contains(next)", "(next == end || words.contains(next))")],
        _ => unreachable!(),
    }
}

#[test]
#[ignore = "it takes many seconds"]
fn one_of_two_known_mistakes_is_named_and_never_another() {
    let mistakes = [
        "counts-steps",
        "short-alphabet",
        "no-path-value",
        "unreset-buffer",
        "depth-first",
        "missing-end",
    ];
    let mut unnamed = Vec::new();
    for (at, first) in mistakes.into_iter().enumerate() {
        for &second in &mistakes[at + 1..] {
            let both = replacements(first).iter().chain(replacements(second));
            let source =
                both.fold(PLAIN.to_owned(), |source, (right, wrong)| source.replace(right, wrong));
            match Workspace::with("mine.rs", source).run("run 127 mine.rs --json").result()["pitfall"].as_str() {
                Some(named) => assert!([first, second].contains(&named), "{first} and {second}: {named}"),
                None => unnamed.push((first, second)),
            }
        }
    }
    assert!(unnamed.len() <= 2, "{unnamed:?}");
}

/// With this time limit, waiting for the endless loop would take longer than any test may.
#[test]
fn a_wrong_answer_does_not_wait_for_an_endless_loop() {
    let both =
        PLAIN.replace("(begin, 1)", "(begin, 0)").replace("        0\n", "        loop {}\n");
    Workspace::with("mine.rs", both)
        .run("run 127 mine.rs --time-limit 9000")
        .gives(1, &["WA  127", "does not seem to end on this input: beginWord"]);
}

#[test]
fn a_slow_set_up_is_accepted() {
    let set_up = "static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| (0..500_000_000_u64).for_each(|step| _ = std::hint::black_box(step)));";
    Workspace::with("mine.rs", PLAIN.replace("// FIRST", set_up))
        .run("run 127 mine.rs --time-limit 60")
        .gives(0, &["AC  127"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs Python, for a terminal"]
fn a_terminal_is_told_that_a_tiny_input_is_still_running() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("// FIRST", "loop {}"));
    let at_a_terminal = "NO_COLOR=1 exec python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' \"$0\" run 127 mine.rs";
    let output = workspace.run_after(at_a_terminal, "").out;
    assert!(
        output.find("still running").is_some_and(|notice| Some(notice) < output.find("TLE")),
        "{output}"
    );
}

#[test]
fn a_negative_answer_is_not_called_too_few() {
    Workspace::with("mine.rs", PLAIN.replace("// FIRST", "return -1;"))
        .run("try 127 mine.rs")
        .gives(1, &["a path exists, and -1 cannot be its length"]);
}

#[test]
fn an_exception_shows_its_line_and_suggests_only_trace() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("// FIRST", "list[99_999].len();"));
    let outcome = workspace.run("run 127 mine.rs");
    outcome.gives(1, &["5 | list[99_999].len();", "judge trace 127 mine.rs"]);
    assert!(!outcome.out.contains("locate") && !outcome.out.contains("explain"), "{outcome:?}");
}

#[test]
fn the_verdict_is_repeated_after_a_long_output() {
    let prints = PLAIN.replace("// FIRST", "(0..999).for_each(|line| println!(\"{line}\"));");
    let output = Workspace::with("mine.rs", prints)
        .and("one.json", ONE_CASE)
        .run("try 127 mine.rs one.json")
        .out;
    assert!(output.lines().rev().take(5).any(|line| line.starts_with("AC  127")));
}

/// Its answers are wrong in every second process.
#[test]
fn answers_that_vary_are_not_blamed_on_a_global_variable() {
    let varies = "static IS_ODD: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            std::fs::remove_file(\"odd\").is_err() && std::fs::write(\"odd\", \"\").is_ok() });
        if *IS_ODD { return 99; }";
    let outcome =
        Workspace::with("mine.rs", PLAIN.replace("// FIRST", varies)).run("run 127 mine.rs");
    assert!(!outcome.gives(1, &["WA  127", "vary from run to run"]).out.contains("global"));
}

/// The other bug fails on a smaller or a more ordinary input than the one that is named.
#[rstest::rstest]
#[case("short-alphabet", "no-path-value")]
#[case("short-alphabet", "counts-steps")]
#[case("depth-first", "counts-steps")]
fn the_input_beside_a_cause_shows_that_cause(#[case] first: &str, #[case] second: &str) {
    let with = |mistakes: &[&str]| {
        let all = mistakes.iter().flat_map(|mistake| replacements(mistake));
        all.fold(PLAIN.to_owned(), |source, (right, wrong)| source.replace(right, wrong))
    };
    let result =
        Workspace::with("mine.rs", with(&[first, second])).run("run 127 mine.rs --json").result();
    assert_eq!(result["notes"], serde_json::json!([]));
    Workspace::with("mine.rs", with(&[result["pitfall"].as_str().unwrap()]))
        .and("shown.json", result["failure"]["smallest"].to_string())
        .run("try 127 mine.rs shown.json")
        .gives(1, &["WA  127"]);
}

#[test]
fn a_wheel_that_turns_to_minus_one_is_named_and_its_line_is_a_trap() {
    let workspace = Workspace::with("mine.rs", include_str!("../solutions/negative_remainder.rs"));
    let result = workspace.run("run 752 mine.rs --json").result();
    let trap = &result["traps"][0];
    assert_eq!(
        json!([result["pitfall"], trap["id"], trap["line"]]),
        json!(["no-wrap", "negative-remainder", 11])
    );
}

#[test]
fn traps_are_listed_only_for_a_file_that_fails() {
    let right = PLAIN.replace("// FIRST", "let _ = b'a'..b'z';");
    assert_eq!(
        Workspace::with("mine.rs", &right).run("run 127 mine.rs --json").result()["traps"],
        json!([])
    );
    let wrong = Workspace::with("mine.rs", PLAIN.replace("..=b'z'", "..b'z'"));
    wrong
        .run("run 127 mine.rs")
        .gives(1, &["Check line", "stops before the last letter", "b'a'..=b'z'"]);
}

/// Its wheels turn only upwards, which is no known mistake.
#[test]
fn an_ignored_rule_is_named_beside_an_unknown_bug() {
    let workspace = Workspace::with("mine.rs", include_str!("../drafts/second/752-al.rs"));
    let result = workspace.run("run 752 mine.rs --json").result();
    assert_eq!(result["pitfall"], "dead-start");
    assert!(result["failure"]["smallest"].to_string().contains(r#"["0000"]"#), "{result}");
}

#[test]
fn a_report_fits_the_terminal_but_commands_and_json_stay_whole() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("..=b'z'", "..b'z'"));
    let narrow = |arguments| Outcome::of(workspace.command(arguments).env("COLUMNS", "40"), "");
    let report = narrow("run 127 mine.rs").out;
    let (commands, prose): (Vec<_>, Vec<_>) =
        report.lines().partition(|line| line.contains(": judge "));
    assert!(prose.iter().all(|line| line.chars().count() <= 40), "{report}");
    assert!(
        commands.contains(&"  See the right search: judge explain 127 short-alphabet"),
        "{report}"
    );
    assert_eq!(narrow("run 127 mine.rs --json").result()["pitfall"], "short-alphabet");
    assert_eq!(narrow("show 127 --solution").out, workspace.run("show 127 --solution").out);
}
