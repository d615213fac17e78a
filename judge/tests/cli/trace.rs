//! `judge trace`.

use std::fs;
use std::path::{Path, PathBuf};

use rstest::rstest;
use serde_json::{Value, json};

use crate::language::*;
use crate::workspace::{ONE_CASE, Outcome, PLAIN, Workspace, line_of};

/// The values that the steps give to this variable, in order.
fn values_of(trace: &Value, name: &str) -> Vec<String> {
    let steps = trace["steps"].as_array().unwrap().iter();
    steps.filter_map(|step| step["values"][name].as_str()).map(Into::into).collect()
}

#[test]
fn a_wrong_file_is_traced_on_its_smallest_failure_and_not_recorded() {
    let wrong = PLAIN.replace("in 0..letters", "in 1..letters");
    let workspace = Workspace::with("mine.rs", &wrong);
    let never_ran = format!(
        "Never ran: lines {}, {}",
        line_of(&wrong, "return length"),
        line_of(&wrong, "let own")
    );
    workspace
        .run("trace mine.rs")
        .gives(1, &["WA  127", "length = 1   queue = []", &never_ran, "expected  2"]);
    assert!(!workspace.record().exists());
    workspace.run("run mine.rs").gives(1, &["See what your code did: judge trace 127 mine.rs"]);
    workspace.run("explain 127 mine.rs").gives(2, &["judge trace 127 mine.rs"]);
}

#[test]
fn a_right_file_is_traced_on_the_first_example_and_folded() {
    let workspace = Workspace::with("mine.rs", PLAIN);
    let folded = workspace.run("trace 127 mine.rs");
    assert!(
        folded.gives(0, &["statement-example ", "468 times: letter = b'a'"]).out.lines().count()
            <= 80
    );
    assert!(workspace.run("trace 127 mine.rs statement-example --all").out.lines().count() > 1_000);
}

#[test]
fn an_endless_loop_is_stopped_with_its_line() {
    let endless = PLAIN.replace(" && seen.insert(next.to_owned())", "");
    let workspace = Workspace::with("mine.rs", &endless);
    let command = "trace 127 mine.rs no-visited-set --time-limit 0.3";
    assert_eq!(
        workspace.run(&format!("{command} --json")).result()["trace"]["stopped_at"],
        line_of(&endless, "while let")
    );
    assert!(
        workspace.run(command).gives(1, &["Stopped after 10,000 steps"]).out.lines().count() <= 80
    );
}

#[test]
fn a_large_case_gets_its_first_steps_and_its_real_verdict() {
    let outcome = Workspace::with("mine.rs", PLAIN).run("trace 127 mine.rs longest-chain");
    outcome.gives(0, &["AC  127", "Stopped after the first"]);
    assert!(outcome.out.lines().count() <= 80 && !outcome.out.contains("Never ran"));
}

#[test]
fn the_learners_text_stays_text() {
    let source =
        PLAIN.replace("// FIRST", "let red = \"\u{1b}[31m\"; print!(\"\\x1f0 \\x1e9999\");");
    let workspace = Workspace::with("mine.rs", source).and("one.json", ONE_CASE);
    workspace.run("trace 127 mine.rs one.json --all").gives(0, &[r#"let red = "\u{1b}[31m""#]);
}

#[test]
fn a_variable_that_cannot_be_read_is_left_out() {
    let unreadable = "let mut jobs = Vec::new();\njobs.push(|| 1);\nlet count = jobs.len();";
    let workspace =
        Workspace::with("mine.rs", PLAIN.replace("// FIRST", unreadable)).and("one.json", ONE_CASE);
    let trace = &workspace.run("trace 127 mine.rs one.json --json").gives(0, &[]).result()["trace"];
    assert_eq!((values_of(trace, "jobs").len(), values_of(trace, "count")), (0, vec!["1".into()]));
}

/// Each sample has a heap or a queue of its own type, a field, and a recursion.
#[rstest]
#[ignore = "it needs the language's toolchain"]
fn fields_own_types_and_recursion_are_shown(#[files("tests/solutions/traced.*")] file: PathBuf) {
    let (result, _) = traced(&file, "127", "statement-example");
    let (trace, text) = (&result["trace"], result["trace"].to_string());
    let depths =
        trace["steps"].as_array().unwrap().iter().map(|step| step["depth"].as_u64().unwrap());
    assert_eq!(
        (depths.max(), values_of(trace, "left")),
        (Some(4), ["2", "1", "0"].map(String::from).to_vec())
    );
    let heap = values_of(trace, "heap").pop().unwrap();
    assert!(
        heap.contains("word") && heap.contains("hit") && text.contains("calls\":\"3\""),
        "{text}"
    );
    let source = fs::read_to_string(file).unwrap();
    let marked = source.lines().zip(1..).filter(|(line, _)| line.contains("never"));
    assert_eq!(trace["never_ran"], json!(Vec::from_iter(marked.map(|(_, number)| number))));
}

#[rstest]
#[case(
    Python,
    "lazy = iter(wordList); groups = defaultdict(list)\nif False: unset = []\nif len(groups) and unset.pop(): pass\nif next(lazy) != 'hot' or groups: return 9"
)]
#[case(
    Java,
    "Iterator<String> lazy = wordList.iterator(); int unset;\nif (!lazy.next().equals(\"hot\")) return 9;"
)]
#[case(
    JavaScript,
    "const lazy = wordList.values(); let calls = 0;\nconst own = { get count() { return calls++; } };\nif (lazy.next().value !== 'hot' || calls) return 9;"
)]
#[case(
    Cpp,
    "int sizes[wordList.size()], unset; auto at = wordList.begin();\nsizes[0] = 1;\nif (*at != \"hot\") return 9;"
)]
#[ignore = "it needs the language's toolchain"]
fn reading_a_value_changes_nothing(#[case] language: Language, #[case] statements: &str) {
    let outcome = language.judge(&language.beginning_with(statements), "trace 127 FILE one.json");
    assert!(!outcome.gives(0, &["AC  127"]).err.contains("another result"), "{outcome:?}");
}

/// The result, and the warnings.
fn traced(file: &Path, problem: &str, case: &str) -> (Value, String) {
    let name = file.file_name().unwrap().to_str().unwrap();
    let outcome = Workspace::with(name, fs::read(file).unwrap())
        .run(&format!("trace {problem} {name} {case} --json --time-limit 0.5"));
    assert!(outcome.code < 2, "{outcome:?}");
    (outcome.result(), outcome.err)
}

/// The judge compares the traced result with the plain one, and warns if they differ.
fn traced_like_plain(file: &Path, problem: &str) -> Value {
    // The first example of 752 has more steps than a trace records.
    let case = if problem.contains("752") {
        "statement-example-turning-down"
    } else {
        "statement-example"
    };
    let (result, warnings) = traced(file, problem, case);
    assert!(!warnings.contains("another result"), "{warnings}");
    assert!(result["trace"]["steps"][0].is_object(), "{result}");
    result
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn tracing_changes_no_model_answer(
    #[files("../problems/*/answers/*")]
    #[files("../problems/*/src/*.rs")]
    #[exclude("study-list")]
    #[exclude("lib.rs")]
    file: PathBuf,
) {
    let package = file.ancestors().nth(2).unwrap().file_name().unwrap().to_str().unwrap();
    let result = traced_like_plain(&file, package);
    // A trace that was stopped has no answer to compare.
    assert!(result["trace"]["stopped_at"].is_null() && result["verdict"] == "AC", "{result}");
}

fn problem_of(file: &Path) -> &str {
    file.file_name().unwrap().to_str().unwrap().split('-').next().unwrap()
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn tracing_changes_no_sample_bug(#[files("tests/bugs/*")] file: PathBuf) {
    traced_like_plain(&file, problem_of(&file));
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn every_style_is_traced_whole(#[files("tests/styles/*")] file: PathBuf) {
    // The compiler may run one function in each of these, and Rust's has a borrow on line 16.
    let left_out = match file.file_name().unwrap().to_str().unwrap() {
        "433-templates.cpp" => json!([2]),
        "752-macro.rs" => json!([5, 16]),
        _ => json!([]),
    };
    let result = traced_like_plain(&file, problem_of(&file));
    assert!(result["trace"]["stopped_at"].is_null() && result["verdict"] == "AC", "{result}");
    assert_eq!(result["trace"]["left_out"], left_out);
}

/// Each row has statements for the start of the method, and a row of the trace that they must give.
#[rstest]
#[case::elif(Python, "box = {1}\nif not box: pass\nelif box.pop() > 1: pass", "box = set()")]
#[case::generator(Python, "def each():\n    yield 7\nbox = []\nbox.extend(each())", "box = [7]")]
#[case::far_into_a_list(Python, "box = [0] * 5000\nbox.append(1)", "(box is too long to compare)")]
#[case::reordered(
    Python,
    "box = OrderedDict(a=1, b=2)\nbox.move_to_end('a')",
    "box = {'b': 2, 'a': 1}"
)]
#[case::tuple_of_one(Python, "box = (1,)", "box = (1,)")]
#[case::called_in_a_loop(
    Python,
    "def half(n):\n    return n // 2\nfor n in range(70):\n    box = half(n)",
    "70 times: box = 0; 0; 1"
)]
#[case::arrow(
    Java,
    "int box; switch (wordList.size()) { case 2 -> box = 7; default -> {} }",
    "box = 7"
)]
#[case::iterator(
    Java,
    "var box = new ArrayList<>(wordList); var at = box.iterator();\nat.next();\nat.remove();",
    "box = [\"dot\"]"
)]
#[case::list(Go, "var box list.List\nbox.PushBack(7)", "box = [7]")]
#[case::builder(Go, "var box strings.Builder\nbox.WriteString(endWord)", "box = \"dot\"")]
#[case::small_number(Go, "box := int32(48); _ = box", "box = 48")]
#[case::freed(
    Cpp,
    "set<string> box{endWord}; string& own = const_cast<string&>(*box.begin());\nbox.erase(own);",
    "box = {}"
)]
#[case::comment(JavaScript, "let box = 1 // 单词\nif (box) box++ // 单词\n;", "box = 2")]
#[case::comment(TypeScript, "let box = 1 // 单词\nif (box) box++ // 单词\n;", "box = 2")]
#[ignore = "it needs the language's toolchain"]
fn a_change_is_shown_as_it_is(
    #[case] language: Language,
    #[case] statements: &str,
    #[case] row: &str,
) {
    if language == Java && language.version() < (14, 0) {
        return;
    }
    let outcome = language.judge(&language.beginning_with(statements), "trace 127 FILE one.json");
    assert!(
        outcome.gives(0, &[row]).err.lines().all(|line| line.ends_with("only once.")),
        "{outcome:?}"
    );
}

#[test]
fn the_value_of_a_match_arm_shows_its_change() {
    let arm =
        "let mut own = vec![1]; match own.pop() {\nSome(n) => own.push(n + 6),\nNone => (), }";
    Workspace::with("mine.rs", PLAIN.replace("// FIRST", arm))
        .and("one.json", ONE_CASE)
        .run("trace 127 mine.rs one.json")
        .gives(0, &["own = []   n = 1", "own = [7]"]);
}

/// The compiler runs that lambda, so it refuses a probe inside it.
#[test]
#[ignore = "it needs a C++ compiler"]
fn a_statement_that_cannot_be_followed_costs_only_itself() {
    let constant = "constexpr int nine = [] {\nreturn 9;\n}();\nint box = nine;";
    let (source, line) = Cpp.with_before("unseen", constant);
    let trace =
        &Cpp.judge(&source, "trace 127 FILE one.json --json").gives(0, &[]).result()["trace"];
    assert_eq!(trace["left_out"][0], line, "{trace}");
    assert_eq!((values_of(trace, "box"), values_of(trace, "word").len()), (vec!["9".into()], 3));
}

#[test]
fn the_slow_loop_is_named_though_it_begins_after_the_last_step() {
    let slow =
        "for warm in 0..50_000 { std::hint::black_box(warm); }\n'spin: loop {\nfor _ in 0..3 {} }";
    let source = PLAIN.replace("// FIRST", slow);
    let workspace = Workspace::with("mine.rs", &source).and("one.json", ONE_CASE);
    let outcome = workspace.run("trace 127 mine.rs one.json --json --time-limit 0.3");
    assert_eq!(outcome.result()["trace"]["stopped_at"], line_of(&source, "'spin"));
}

#[test]
#[ignore = "it needs Python"]
fn code_that_ran_at_start_up_is_not_listed_as_never_run() {
    let source = format!(
        "def make():\n    return 1\ndef unused():\n    return 2\nONE = make()\n{}",
        Python.solution()
    );
    let result = Python.judge(&source, "trace 127 FILE one.json --json").result();
    assert_eq!(result["trace"]["never_ran"], json!([4, line_of(&source, "return 0")]));
}

#[test]
fn a_right_file_is_traced_on_an_example_that_it_finishes() {
    let outcome = Workspace::with("mine.rs", include_str!("../solutions/by_levels.rs"))
        .run("trace 752 mine.rs");
    assert!(!outcome.gives(0, &["statement-example-turning-down"]).out.contains("Stopped"));
}

#[test]
fn a_condition_that_was_never_true_is_shown_with_its_values() {
    let source = PLAIN.replace("// FIRST", "for box_ in 0..3 {\nif box_ > 7 { return 9; }\n}");
    let workspace = Workspace::with("mine.rs", &source).and("one.json", ONE_CASE);
    workspace.run("trace 127 mine.rs one.json").gives(0, &["never true in 3 tests, as in 2 > 7"]);
    let trace = &workspace.run("trace 127 mine.rs one.json --json").result()["trace"];
    let line = line_of(&source, "box_ > 7");
    let on_line = trace["steps"].as_array().unwrap().iter().filter(|step| step["line"] == line);
    assert_eq!(Vec::from_iter(on_line.map(|step| step["condition"].clone())), [false; 3]);
    assert_eq!(trace["never_true"][0], line);
}

#[rstest]
#[case(Python, "box, k = [1, 2], 0\nwhile k < len(box):\n    box.pop(); k += 1")]
#[case(
    Java,
    "List<Integer> box = new ArrayList<>(List.of(1, 2));\nfor (int k = 0; k < box.size(); k++) box.remove(0);"
)]
#[case(Go, "box := []int{1, 2}\nfor k := 0; k < len(box); k++ { box = box[1:] }")]
#[case(Cpp, "vector<int> box{1, 2};\nfor (int k = 0; k < box.size(); k++) box.pop_back();")]
#[case(JavaScript, "const box = [1, 2];\nfor (let k = 0; k < box.length; k++) box.pop();")]
#[ignore = "it needs the language's toolchain"]
fn the_test_that_ends_a_loop_early_is_shown(#[case] language: Language, #[case] statements: &str) {
    language
        .judge(&language.beginning_with(statements), "trace 127 FILE one.json")
        .gives(0, &["1 < 1 is false"]);
}

#[test]
fn each_stage_keeps_its_first_rounds_and_the_trace_fits_the_screen() {
    let stage = |name| {
        format!(
            "let mut {name} = vec![]; // a comment that is long enough to need a row of its own\nfor at in 0..300 {{\n{name}.push(at);\n}}\n"
        )
    };
    let source = PLAIN
        .replace("// FIRST", &(["first", "second", "third"].map(stage).concat() + "return 3;"));
    let workspace = Workspace::with("mine.rs", &source).and("one.json", ONE_CASE);
    let outcome =
        Outcome::of(workspace.command("trace 127 mine.rs one.json").env("COLUMNS", "70"), "");
    outcome
        .gives(0, &["second = [0, 1]", "third = [0]", "more rounds of the loop", "row of its own"]);
    let lines = Vec::from_iter(outcome.out.lines().skip(1));
    assert!(
        lines.len() < 80 && lines.iter().all(|line| line.chars().count() <= 70),
        "{}",
        outcome.out
    );
}

/// A comment with `shows:` has the end of a row that its line must get.
#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_row_has_the_values_of_its_moment(#[files("tests/solutions/tested.*")] file: PathBuf) {
    let (name, source) = (file.file_name().unwrap().to_str().unwrap(), fs::read_to_string(&file));
    let source = source.unwrap();
    let (code, marks): (Vec<_>, Vec<_>) =
        source.lines().map(|line| line.split_once("shows: ").unwrap_or((line, ""))).unzip();
    let workspace = Workspace::with(name, code.join("\n")).and("one.json", ONE_CASE);
    let command = format!("trace 127 {name} one.json --all");
    let outcome = Outcome::of(workspace.command(&command).env("COLUMNS", "300"), "");
    outcome.gives(0, &[]);
    assert!(
        !outcome.err.contains("another result") && !outcome.out.contains("Not traced"),
        "{outcome:?}"
    );
    for (mark, line) in marks.into_iter().zip(1..).filter(|(mark, _)| !mark.is_empty()) {
        let mut rows = outcome.out.lines().filter(|row| row.starts_with(&format!("{line:>4}  ")));
        assert!(rows.any(|row| row.ends_with(mark)), "line {line}: {mark}\n{}", outcome.out);
    }
}

/// Java's message names the expression that was null.
#[test]
#[ignore = "it needs Java"]
fn a_crash_in_a_condition_is_the_same_crash() {
    let source = Java.beginning_with(
        "var box = new HashMap<String, Integer>();\nif (box.get(endWord) > 1) return 9;",
    );
    let outcome = Java.judge(&source, "trace 127 FILE one.json");
    assert!(!outcome.gives(1, &["RE  127"]).err.contains("another result"), "{outcome:?}");
}

fn folded_with(statements: &str) -> String {
    let workspace =
        Workspace::with("mine.rs", PLAIN.replace("// FIRST", statements)).and("one.json", ONE_CASE);
    let command = "trace 127 mine.rs one.json --time-limit 0.3";
    Outcome::of(workspace.command(command).env("COLUMNS", "200"), "").out
}

#[rstest]
#[case::stuck("low = (low + 8) / 2;", Some("Nothing shown here changes any more. The last round"))]
#[case::cycle("low = (low + 1) % 3;", Some("  The last 3 rounds of the loop"))]
#[case::there_and_back("low += 1;\nlow -= 1;", Some("  The last round of the loop"))]
#[case::moving("low -= 1;", None)]
fn an_endless_loop_says_once_what_repeats(#[case] body: &str, #[case] note: Option<&str>) {
    let out = folded_with(&format!(
        "let mut low = 0i64;\nwhile std::hint::black_box(low) < 8 {{\n{body}\n}}"
    ));
    assert!(out.contains("Stopped after"), "{out}");
    match note {
        Some(note) => assert!(out.contains(note) && out.matches("low = ").count() < 8, "{out}"),
        None => assert!(!out.contains("the same values"), "{out}"),
    }
}

#[test]
fn a_recursion_keeps_its_arguments_when_lines_are_hidden() {
    let out = folded_with(
        "fn ways(left: i32) -> i32 {\nif left == 0 { return 1; }\nif left < 0 { return 0; }\n[1, 4, 7].iter().map(|step| ways(left - step)).sum()\n}\nreturn ways(13);",
    );
    assert!(
        out.contains("depth 2:  left = 12") && out.contains("returns 2   (called with left = 4)"),
        "{out}"
    );
}
