//! Finding the faulty line. `.ci/score-locate.py` measures it on many more bugs.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::language::*;
use crate::workspace::{PLAIN, Workspace, checkout, line_of};

/// What `locate` finds in one of the sample bugs, and the line that is at fault.
fn locate_a_bug(name: &str) -> (Value, usize) {
    let source = fs::read_to_string(checkout().join("judge/tests/bugs").join(name)).unwrap();
    let (problem, _) = name.split_once('-').unwrap();
    let outcome = Workspace::with(name, &source).run(&format!("locate {problem} {name} --json"));
    (outcome.gives(1, &[]).result(), line_of(&source, " bug"))
}

#[test]
fn the_line_is_shown_and_the_edit_only_on_request() {
    let wrong = PLAIN.replace("in 0..letters", "in 1..letters").replace('\n', "\r\n");
    let workspace = Workspace::with("mine.rs", &wrong);
    workspace.run("run mine.rs").gives(1, &["Find the faulty line: judge locate 127 mine.rs"]);
    let record = fs::read(workspace.record()).unwrap();

    let line = format!("Look at line {} of mine.rs", line_of(&wrong, "in 1..letters"));
    let outcome = workspace.run("locate mine.rs");
    assert!(
        !outcome
            .gives(1, &["WA  127", "beginWord = ", &line, "--edit"])
            .out
            .contains("in 0..letters")
    );
    workspace.run("locate 127 mine.rs --edit").gives(1, &[&line, "\n+ ", "in 0..letters"]);
    assert_eq!((workspace.read("mine.rs"), fs::read(workspace.record()).unwrap()), (wrong, record));
}

#[rstest]
#[case::right(PLAIN.into(), 0, "nothing to locate")]
#[case::does_not_build("fn".into(), 1, "needs a file that compiles")]
#[case::too_large(PLAIN.to_owned() + &"// padding\n".repeat(4_000), 2, "limit of 40 KiB")]
#[case::no_search("fn ladder_length(a: String, b: String, c: Vec<String>) -> i32 { 2 }".into(), 1, "None of the edits tried worked")]
fn with_nothing_to_point_at_it_says_why(
    #[case] source: String,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    let workspace = Workspace::with("mine.rs", source);
    workspace.run("locate 127 mine.rs").gives(code, &[phrase]);
    if code < 2 {
        assert_eq!(workspace.run("locate 127 mine.rs --json").result()["suspects"], json!([]));
    }
}

#[rstest]
#[case("1091-shared-rows.py")]
#[case("126-same-level-parents.py")]
#[case("127-same-object.java")]
#[case("126-index-past-the-end.go")]
#[case("127-post-increment.cpp")]
#[case("127-inner-counter.js")]
#[case("815-list-always-reset.ts")]
#[case::its_fix_needs_more_steps("752-fills-with-zero.java")]
#[case::in_the_head_of_a_loop("815-live-size.java")]
#[case::the_next_line_fixes_it_too("815-callback-order.js")]
#[case::a_number_is_an_arrays_size("1091-open-or-unseen.go")]
#[case("1091-queues-the-step.py")]
#[case("1091-first-for-second.cpp")]
#[case("1091-looks-before-the-bounds.js")]
#[case("433-returns-from-for-each.js")]
#[case("weighted-forgets-the-total.py")]
#[ignore = "it needs the language's toolchain"]
fn every_verdict_is_located_in_every_language(#[case] name: &str) {
    let (result, line) = locate_a_bug(name);
    assert_eq!(result["suspects"][0]["line"], line);
}

#[test]
#[ignore = "it needs the language's toolchain"]
fn a_file_that_is_also_slow_gets_its_line() {
    let slow = Python.solution().replace("in unseen", "in wordList[::-1] and candidate in unseen");
    let source = slow.replace("return 0", "return -1");
    let line = format!("Look at line {}", line_of(&source, "return -1"));
    let outcome = Python.judge(&source, "locate 127 FILE --time-limit 2");
    assert!(!outcome.gives(1, &[&line, "still fails", "fter that edit"]).out.contains("return 0"));
}

#[test]
#[ignore = "it takes many seconds"]
fn two_bugs_get_both_their_lines_in_one_patch() {
    let wrong = PLAIN.replace("in 0..letters", "in 1..letters").replace("(begin, 1)", "(begin, 0)");
    let workspace = Workspace::with("mine.rs", format!("\u{FEFF}{}", wrong.replace('\n', "\r\n")));
    let suspect = &workspace.run("locate 127 mine.rs --json").gives(1, &[]).result()["suspects"][0];
    assert_eq!(suspect["lines"], json!([line_of(&wrong, "(begin, 0)"), line_of(&wrong, "in 1..")]));
    assert_eq!(suspect["line"], suspect["lines"][0]);

    let workspace = workspace.and("patch", suspect["patch"].as_str().unwrap());
    let mut git = std::process::Command::new("git");
    // Someone who has unpacked the sources may have no git.
    if let Ok(status) = git.args(["apply", "patch"]).current_dir(workspace.path("")).status() {
        assert!(status.success());
        workspace.run("run 127 mine.rs").gives(0, &["AC  127"]);
    }
}

#[test]
#[ignore = "it takes many seconds"]
fn an_edit_that_leaves_only_a_known_pitfall_is_partial() {
    let wrong = PLAIN
        .replace("in 0..letters", "in 1..letters")
        .replace("seen.insert(next.to_owned())", "letter != own");
    let result = Workspace::with("mine.rs", &wrong).run("locate 127 mine.rs --json").result();
    assert_eq!(
        (&result["partial"]["line"], &result["suspects"]),
        (&json!(line_of(&wrong, "in 1..")), &json!([]))
    );
    assert_eq!(result["partial"]["then"], "no-visited-set");
}

#[test]
#[ignore = "it needs the language's toolchain"]
fn the_choice_of_a_frontier_is_not_blamed() {
    let source = include_str!("../bugs/127-meets-only-end.py");
    let outcome = Python.judge(source, "locate 127 FILE");
    assert!(!outcome.gives(1, &["None of the edits tried worked"]).out.contains("Look at"));
    // One small edit on that line does make the file accepted, as a search from one end.
    let one_ended = source.replace("front, back = back, front", "front, back = front, back");
    Python.judge(&one_ended, "run 127 FILE").gives(0, &["AC  127"]);
}

#[rstest]
#[case(
    Python,
    "in range(len(word))",
    "in range(1, len(word))",
    "from absent import *\n# @lc code=start\n§\n# @lc code=end\n"
)]
#[case(
    Python,
    "range(len(word))",
    "range(1, len(word))",
    "§\nprint(Solution().ladderLength('a', 'b', []))\n"
)]
#[case(
    Java,
    "int i = 0",
    "int i = 1",
    "package a.b;\n§\npublic class Main { public static void main(String[] all) {} }"
)]
#[case(
    Go,
    "word == endWord",
    "word == beginWord",
    "package main\nimport \"fmt\"\n§\nfunc main() { fmt.Println(ladderLength(\"a\", \"b\", nil)) }"
)]
#[case(
    JavaScript,
    "let i = 0",
    "let i = 1",
    "import assert from 'assert';\n§\nassert(ladderLength('a', 'b', []));\nexport default ladderLength;\n"
)]
#[ignore = "it needs the language's toolchain"]
fn lines_are_the_persons_own_whatever_is_round_the_solution(
    #[case] language: Language,
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] around: &str,
) {
    let source = around.replace('§', &language.solution().replace(right, wrong));
    let result = language.judge(&source, "locate 127 FILE --json").result();
    assert_eq!(result["suspects"][0]["line"], line_of(&source, wrong), "{}", result["suspects"]);
}

/// Each is similar to a known mistake, which does get its name.
#[rstest]
#[case("433-compares-with-start.py", "p433-gene-mutation", "greedy-step")]
#[case("752-negative-remainder.js", "p752-open-the-lock", "no-wrap")]
#[case("815-marks-the-stop.ts", "p815-bus-routes", "counts-changes")]
#[case("126-shared-slice.go", "p126-word-ladder-ii", "single-parent")]
#[case("../drafts/wrong-idea/752-adds-the-wheels.go", "p752-open-the-lock", "no-wrap")]
#[ignore = "it needs the language's toolchain"]
fn a_bug_that_is_not_on_the_list_gets_no_name(
    #[case] bug: &str,
    #[case] package: &str,
    #[case] similar: &str,
) {
    let pitfall = |path: String| {
        let name = path.rsplit('/').next().unwrap();
        let workspace = Workspace::with(name, fs::read(checkout().join(&path)).unwrap());
        workspace.run(&format!("run {package} {name} --json")).gives(1, &[]).result()["pitfall"]
            .take()
    };
    assert_eq!(pitfall(format!("judge/tests/bugs/{bug}")), json!(null));
    assert_eq!(pitfall(format!("problems/{package}/mistakes/{similar}.rs")), similar);
}

/// Hundreds of copies share one program, in which each has its own globals and namespace.
#[rstest]
#[case::a_global_that_an_edit_makes_throw(Cpp, "vector<int> spare(100);", "")]
#[case::a_global_that_an_edit_makes_throw(Go, "var last = []int{1, 2}[1:2][0:1]", "")]
#[case::large_arrays(Cpp, "int one[1500000], other[1500000];", "one[9] = other[9];")]
#[case::named_like_the_library(
    Cpp,
    "void remove(int) {}\nint max(int a) { return a; }",
    "if (endWord.empty()) remove(endWord.c_str()), max(3, 4);"
)]
#[case::a_constant_member(
    Cpp,
    "struct Far { static const int INF = 9; };",
    "vector<int> far(2, Far::INF);"
)]
#[ignore = "it needs the language's toolchain"]
fn what_stands_outside_the_method_does_not_stop_the_search(
    #[case] language: Language,
    #[case] global: &str,
    #[case] statement: &str,
) {
    let start = if language == Cpp { "class Solution" } else { "func ladderLength" };
    let source = language.beginning_with(statement).replace(start, &format!("{global}\n{start}"));
    let source = source.replace("return 0", "return -1");
    let outcome = language.judge(&source, "locate 127 FILE --json");
    let expected = line_of(&source, "return -1");
    assert_eq!(outcome.gives(1, &[]).result()["suspects"][0]["line"], expected, "{outcome:?}");
}

/// In each file, an edit can hide the real bug behind a known mistake that the file does not have.
#[rstest]
#[case("126", include_str!("../solutions/reverses_its_shared_path.py"), "WA  126")]
#[case("433", include_str!("../solutions/default_argument.py"), "default argument")]
#[ignore = "it needs Python"]
fn a_mistake_that_only_an_edit_makes_is_not_named(
    #[case] problem: &str,
    #[case] source: &str,
    #[case] phrase: &str,
) {
    let outcome = Python.judge(source, &format!("locate {problem} FILE --json"));
    let result = outcome.gives(1, &[]).result();
    assert_eq!(result.get("partial"), Some(&Value::Null), "{result}");
    Python.judge(source, &format!("run {problem} FILE")).gives(1, &[phrase]);
}

#[cfg(target_os = "linux")]
#[rstest]
#[ignore = "it needs the language's toolchain"]
fn pasted_words_cost_the_judge_little_memory(#[values(Python, JavaScript)] language: Language) {
    let words = Value::from_iter((10_000..14_000).map(|word| format!("{word}")));
    let source =
        format!("{}\nwords = {words}\n", language.solution().replace("return 0", "return -1"));
    let workspace = language.workspace(&source);
    let mut command = workspace.command(&format!("locate 127 {}", language.file()));
    let mut judge = command.spawn().unwrap();
    let mut peak_kib = 0;
    while judge.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", judge.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak_kib = peak.map_or(peak_kib, |own| own.trim_end_matches("kB").trim().parse().unwrap());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let output = std::io::read_to_string(judge.stdout.unwrap()).unwrap();
    assert!(output.contains("Look at line") && (1..300 << 10).contains(&peak_kib), "{peak_kib}");
}

#[test]
#[ignore = "it needs Python"]
fn no_edit_is_tried_on_a_file_that_is_only_slow() {
    let slow = Python.solution().replace("in unseen", "in wordList[::-1] and candidate in unseen");
    Python.judge(&slow, "locate 127 FILE --time-limit 1").gives(1, &["TLE", "no edit was tried"]);
}
