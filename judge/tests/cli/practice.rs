//! Trying one input, naming things briefly, and the practice record.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::workspace::{ONE_CASE, Outcome, PLAIN, Workspace};

const SOLVED: &str = r#"{"version":1,"time":1000,"problem":"433","file":"/old.rs","scope":"full","verdict":"AC","pitfall":null}"#;

fn status(workspace: &Workspace, problem: &str) -> Value {
    let progress: Value = serde_json::from_str(&workspace.run("progress --json").out).unwrap();
    let mut rows = progress["problems"].as_array().unwrap().iter();
    rows.find(|row| row["problem"] == problem).unwrap()["status"].clone()
}

#[rstest]
#[case::by_name("statement-example", "", "got       5")]
#[case::in_a_file("one.json", "", "got       3")]
#[case::as_a_report_prints_it(
    r#"beginWord = "a", endWord = "b", wordList = ["b"]"#,
    "",
    "got       2"
)]
#[case::as_a_list(r#"["a","b",["b"]]"#, "", "got       2")]
#[case::on_standard_input("-", "\"a\"\n\"b\"\n[\"c\"]", "got       0")]
fn try_and_explain_take_every_form_of_case(
    #[case] case: &str,
    #[case] stdin: &str,
    #[case] answer: &str,
) {
    let chatty = PLAIN.replace("// FIRST", "(0..99).for_each(|line| println!(\"line {line}\"));");
    let workspace = Workspace::with("mine.rs", chatty).and("one.json", ONE_CASE);
    workspace
        .paste(&format!("try 127 mine.rs {case}"), stdin)
        .gives(0, &["AC  127", answer, "line 0", "line 98"]);
    workspace.paste(&format!("explain 127 {case}"), stdin).gives(0, &["Answer: "]);
}

#[test]
fn a_file_or_an_attempts_name_is_enough() {
    let workspace = Workspace::with("mine.rs", PLAIN).and("one.json", ONE_CASE);
    workspace.run("run mine.rs --cases one.json").gives(0, &["AC  127"]);
    workspace.run("new 126");
    workspace.run("run 126 attempt").gives(1, &["attempt-126.rs", "nothing to judge yet"]);
    workspace
        .paste("add 126", r#""up" "us" ["us"]"#)
        .gives(0, &["Next: judge run 126 attempt-126.rs"]);
    let unclear = "fn find_ladders(a: String, b: String, c: Vec<String>) -> Vec<Vec<String>> {}";
    Workspace::with("mine.rs", unclear)
        .run("run mine.rs")
        .gives(2, &["run 126 mine.rs", "run lint121 mine.rs"]);
}

#[rstest]
#[case("单词接龙", 0, "127 Word Ladder")]
#[case("121", 0, "121 Best Time")]
#[case("lintcode121", 0, "lint121")]
#[case("面试题17.22.单词转换", 0, "17.22 Word Transformer")]
#[case("九章算法|拼多多面试题：单词接龙II", 0, "lint121")]
#[case("LeetCode126.WordLadderII", 0, "126 Word Ladder II")]
#[case("127.py", 2, "there is no problem")]
#[case("433 --solution", 0, "on strings")]
#[case("433 --solution solution --lang go", 0, "func minMutation")]
#[case("127 --solution fast --lang go", 2, "only: solution, bidirectional")]
#[case("127 --hint 4 --lang go", 0, "--solution --lang go")]
#[case("ladder", 2, "could be any of these")]
#[case("127 --follow-up", 0, "1. Why is the first ladder")]
#[case("127 --follow-up 1", 0, "in order of their distance")]
#[case("127 --follow-up 9", 2, "questions 1 to 5")]
fn show_understands(#[case] arguments: &str, #[case] code: i32, #[case] phrase: &str) {
    Workspace::new().run(&format!("show {arguments}")).gives(code, &[phrase]);
}

#[test]
fn only_a_full_run_of_ones_own_file_solves_a_problem() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("(begin, 1)", "(begin, 0)"))
        .and("one.json", ONE_CASE);
    workspace.run("next").gives(0, &["Start 433", "judge new 433"]);

    workspace.run("run mine.rs").gives(1, &[]);
    workspace.run("next").gives(0, &["Finish 127", "judge run 127 mine.rs --watch"]);
    fs::write(workspace.path("mine.rs"), PLAIN).unwrap();
    workspace.run("run mine.rs --cases one.json").gives(0, &[]);
    workspace.run("try 127 mine.rs one.json").gives(0, &[]);
    assert_eq!(status(&workspace, "127"), "tried");
    workspace.run("run mine.rs").gives(0, &["show 127 --follow-up", "Next: judge next"]);
    workspace.run("progress").gives(0, &["solved", "today", "in 3 days", "counts-steps, once"]);
}

#[test]
#[ignore = "people rewrite the solutions to practise"]
fn a_shipped_solution_is_not_recorded() {
    let workspace = Workspace::new();
    fs::write(workspace.path("ours.rs"), workspace.run("show 127 --solution").out).unwrap();
    workspace.run("run 127 ours.rs").gives(0, &[]);
    assert_eq!(status(&workspace, "127"), "new");
}

#[test]
fn only_a_new_solution_is_a_redo_and_next_agrees_with_progress() {
    let workspace = Workspace::with("wrong.rs", PLAIN.replace("// FIRST", "return 0;"));
    workspace.judge_plain("").gives(0, &[]);
    let mut first: Value = serde_json::from_slice(&fs::read(workspace.record()).unwrap()).unwrap();
    first["time"] = (first["time"].as_u64().unwrap() - 2 * 86_400).into();
    fs::write(workspace.record(), first.to_string()).unwrap();
    workspace.judge_plain("").gives(0, &[]);
    workspace.run("progress").gives(0, &["in 1 day"]);
    fs::write(workspace.path("plain.rs"), PLAIN.replace("seen", "met")).unwrap();
    workspace.run("run 127 plain.rs").gives(0, &[]);
    workspace.run("progress").gives(0, &["in 9 days"]);
    workspace.run("run 127 wrong.rs").gives(1, &[]);
    workspace.run("next").gives(0, &["You have solved it, but not yet with this attempt"]);
}

#[test]
fn a_redo_leaves_the_old_attempt_alone() {
    let workspace = Workspace::with("attempt-433.rs", "old");
    fs::write(workspace.record(), SOLVED).unwrap();
    workspace.run("next").gives(0, &["Redo 433", "judge new 433 --name attempt-433-2"]);
}

#[rstest]
#[case::torn(&SOLVED[..50])]
#[case::from_a_newer_judge(r#"{"version":2,"when":"later"}"#)]
fn an_unreadable_line_costs_that_line_alone(#[case] line: &str) {
    let workspace = Workspace::with("mine.rs", "");
    let before = format!("{SOLVED}\n{line}");
    fs::write(workspace.record(), &before).unwrap();
    workspace.run("run 127 mine.rs").gives(1, &["CE"]);
    workspace.run("progress").gives(0, &["skipped 1 line, starting at line 2"]);
    assert_eq!([status(&workspace, "433"), status(&workspace, "127")], ["solved", "tried"]);
    assert!(fs::read_to_string(workspace.record()).unwrap().starts_with(&before));
}

#[test]
fn judges_at_once_lose_nothing() {
    let workspace = Workspace::with("mine.rs", PLAIN).and("one.json", ONE_CASE);
    std::thread::scope(|scope| {
        (0..6)
            .for_each(|_| drop(scope.spawn(|| workspace.run("run 127 mine.rs --cases one.json"))));
    });
    let record = fs::read_to_string(workspace.record()).unwrap();
    assert_eq!(
        serde_json::Deserializer::from_str(&record).into_iter::<Value>().flatten().count(),
        6
    );
}

#[test]
fn a_record_that_cannot_be_written_costs_only_a_warning() {
    let workspace = Workspace::with("mine.rs", PLAIN).and("one.json", ONE_CASE);
    let mut run = workspace.command("run 127 mine.rs --cases one.json");
    Outcome::of(run.env("JUDGE_RECORD", "one.json/record"), "")
        .gives(0, &["AC  127", "not in the practice record"]);
}

#[test]
fn try_with_no_case_runs_the_statements_examples() {
    Workspace::with("mine.rs", PLAIN)
        .run("try 127 mine.rs")
        .gives(0, &["2 of 2 cases", "got       5"]);
}

#[test]
fn a_file_with_another_problems_signature_is_pointed_there() {
    let lintcodes = "impl Solution { fn find_ladders(start: String, end: String, dict: Vec<String>) -> Vec<Vec<String>> { vec![] } }";
    Workspace::with("126.rs", lintcodes)
        .run("run 126 126.rs")
        .gives(1, &["judge run lint121 126.rs"]);
}

#[test]
fn the_language_of_new_is_remembered_until_the_next_run() {
    let workspace = Workspace::new();
    workspace.run("new 127 --lang python").gives(0, &[]);
    workspace.run("next").gives(0, &["new 433 --lang python"]);
    workspace.judge_plain("").gives(0, &[]);
    assert!(!workspace.run("next").gives(0, &["new 433"]).out.contains("python"));
}

#[test]
fn the_last_language_is_suggested_and_scripts_still_get_rust() {
    let workspace = Workspace::new();
    workspace.run("next").gives(0, &["--lang", "python"]);
    fs::write(workspace.record(), SOLVED.replace("old.rs", "old.py")).unwrap();
    workspace.run("next").gives(0, &["new 433 --lang python", "the language that you used last"]);
    workspace.run("new 127").gives(0, &["attempt-127.rs"]);
    workspace.run("show 127").gives(0, &["pub fn ladder_length"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs Python, for a terminal"]
fn at_a_terminal_the_last_language_is_used() {
    let workspace = Workspace::new();
    fs::write(workspace.record(), SOLVED.replace("old.rs", "old.go")).unwrap();
    let at_a_terminal = "NO_COLOR=1 exec python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' \"$0\" show 127 --solution";
    workspace
        .run_after(at_a_terminal, "")
        .gives(0, &["In Go, the language that you used last", "func ladderLength"]);
}

#[test]
fn a_skipped_attempt_is_no_longer_advised_until_it_is_run_again() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("(begin, 1)", "(begin, 0)"));
    for _ in 0..2 {
        workspace.run("run 127 mine.rs");
        workspace.run("next").gives(0, &["Finish 127", "next --skip"]);
        workspace.run("next --skip").gives(0, &["Skipped 127", "Start 433"]);
        workspace.run("next").gives(0, &["Start 433"]);
    }
}

#[test]
fn a_file_for_another_problem_is_no_attempt() {
    let workspace = Workspace::with("mine.rs", PLAIN);
    workspace.run("run 752 mine.rs").gives(1, &["CE"]);
    assert_eq!(status(&workspace, "752"), "new");
}

#[test]
fn a_redo_points_to_the_attempt_that_was_started() {
    let workspace = Workspace::new();
    fs::write(workspace.record(), SOLVED).unwrap();
    workspace.run("new 433");
    assert!(workspace.read("attempt-433.rs").contains("// Constraints"));
    workspace.run("new 433 --name attempt-433-2");
    workspace.run("next").gives(0, &["Finish 433", "attempt-433-2.rs"]);
    workspace.run("run 433 attempt").gives(1, &["is an older attempt", "run 433 attempt-433-2.rs"]);
    workspace.run("run 433").gives(0, &["model answers", "run 433 attempt-433-2.rs"]);
}

#[test]
fn stress_finds_the_problem_of_a_file() {
    Workspace::with("mine.rs", PLAIN).run("stress mine.rs --duration 0.1").gives(0, &["AC  127"]);
}
