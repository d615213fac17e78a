use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::workspace::{ONE_CASE, Outcome, PLAIN, Workspace};

const PASTE: &str = "beginWord = \"up\", endWord = \"us\", wordList = [\"us\"]";
const ADDED: &str = "cases/p127-word-ladder/up-to-us.json";

#[test]
fn an_added_case_is_tidy_runs_next_time_and_is_not_added_twice() {
    let workspace = Workspace::with("mine.rs", PLAIN);
    workspace
        .paste("add 127", PASTE)
        .gives(0, &["up-to-us.json", "expected 2, computed by the judge"]);
    let input = json!({"beginWord": "up", "endWord": "us", "wordList": ["us"]});
    assert_eq!(
        serde_json::from_str::<Value>(&workspace.read(ADDED)).unwrap(),
        json!({"input": input, "expected": 2})
    );
    workspace
        .run("run p127-word-ladder mine.rs --json")
        .gives(0, &["\"up-to-us\"", "\"unreset-buffer\""]);
    workspace.paste("add 127", PASTE).gives(0, &["Already stored as up-to-us"]);
    workspace.paste("add 127", &PASTE.replace("[", "[\"um\", ")).gives(0, &["up-to-us-2.json"]);
}

#[rstest]
#[case("add 127 --dir new --name ../out", PASTE, "cannot be a name")]
#[case("add 127 --dir new --name .hidden", PASTE, "cannot be a name")]
#[case("add 127 --dir . --name Mine", PASTE, "another case is named Mine")]
#[case("add 127 --dir new", &format!("{PASTE}\n{PASTE}\n\"a\" \"bb\" []"), "Nothing was written")]
fn a_refused_paste_writes_nothing(
    #[case] arguments: &str,
    #[case] text: &str,
    #[case] cause: &str,
) {
    let workspace = Workspace::with("mine.json", ONE_CASE);
    workspace.paste(arguments, text).gives(2, &[cause]);
    assert_eq!(
        (fs::read_dir(workspace.path("")).unwrap().count(), workspace.read("mine.json").as_str()),
        (1, ONE_CASE)
    );
}

#[test]
fn a_bad_file_is_named_and_hides_no_result() {
    // Windows forbids an escape character in a file name, but allows this control character.
    let workspace = Workspace::with("some/good.json", ONE_CASE)
        .and("some/bad\u{9b}2J.json", "{\"input\": [\"a\", \"B\", []]}");
    workspace
        .judge_plain("--cases some")
        .gives(2, &[r"bad\u{9b}2J.json: endWord is", "1 of 1 case passed"]);
    assert_eq!(workspace.judge_plain("--cases some --json").result()["cases"][0]["name"], "good");
}

#[test]
fn no_cases_is_never_a_pass() {
    Workspace::with("none/notes.txt", "")
        .run("run 127 --cases none")
        .gives(2, &["notes.txt is not read", "no cases"]);
}

#[test]
fn a_file_on_disk_wins_over_the_built_in_one_from_any_folder_below() {
    let workspace = Workspace::with("cases/p127-word-ladder/unreset-buffer.json", ONE_CASE)
        .and("deep/er/x", "");
    let mut explain = workspace.command("explain 127 unreset-buffer");
    Outcome::of(explain.current_dir(workspace.path("deep/er")), "")
        .gives(0, &["endWord = \"dot\""]);
    Outcome::of(workspace.command("list").current_dir(workspace.path("deep/er")), "")
        .gives(0, &["replaces 1 built-in case"]);
}

#[test]
fn a_huge_file_is_refused_unread() {
    let workspace = Workspace::new();
    fs::File::create(workspace.path("huge.json")).unwrap().set_len(300 << 20).unwrap();
    workspace
        .run("run 127 --cases huge.json")
        .gives(2, &["huge.json: larger than the limit of 16 MiB"]);
}

#[test]
#[ignore = "people rewrite the solutions to practise"]
fn a_quadratic_approach_is_visibly_skipped_on_a_long_list() {
    let word = |n: usize| {
        String::from_iter(
            [1, 26, 676, 17_576].map(|place| char::from(b'a' + (n / place % 26) as u8)),
        )
    };
    let case = json!({"input": ["aaaa", word(49_999), Vec::from_iter((0..50_000).map(word))]});
    let outcome = Workspace::with("long.json", case.to_string())
        .run("run 127 --cases long.json --time-limit 60");
    outcome.gives(
        0,
        &["SKIP  127 Word Ladder · pairwise", "up to 5,000", "AC  127 Word Ladder · fast"],
    );
}

#[test]
fn when_no_case_would_count_they_all_do() {
    let workspace = Workspace::with("beyond.json", r#"{"input": ["a", "a", ["a"]]}"#);
    workspace.run("new 127");
    workspace.run("run 127 attempt --cases beyond.json").gives(1, &["RE  127"]);
}

#[test]
fn what_other_programs_leave_among_the_cases_is_skipped() {
    let workspace = Workspace::with("some/a.json", ONE_CASE)
        .and("some/._a.json", [0, 5, 22, 7])
        .and("some/.#a.json", "me@host");
    if cfg!(unix) {
        assert!(
            std::process::Command::new("mkfifo")
                .arg(workspace.path("some/pipe.json"))
                .status()
                .unwrap()
                .success()
        );
    }
    workspace.judge_plain("--cases some").gives(0, &["1 of 1 case passed"]);
}

#[test]
fn a_file_in_another_encoding_opens_with_a_warning() {
    let gbk = [
        &b"beginWord = \"up\", endWord = \"us\", wordList = [\"us\"]\n"[..],
        b"\xCA\xE4\xB3\xF6: 2",
    ]
    .concat();
    let workspace = Workspace::with("paste.txt", gbk)
        .and("note.json", b"{\"note\": \"caf\xE9\", \"input\": [\"a\", \"b\", [\"b\"]]}");
    workspace.run("add 127 paste.txt").gives(0, &["paste.txt, line 2", "GBK", "save it as UTF-8"]);
    workspace
        .judge_plain("--cases note.json")
        .gives(0, &["note.json, line 1", "1 of 1 case passed"]);
}

#[test]
fn a_key_like_no_other_gets_no_suggestion() {
    let workspace = Workspace::with("a.json", r#"{"author": "me", "input": ["a", "b", ["b"]]}"#);
    assert!(
        !workspace.judge_plain("--cases a.json").gives(0, &["unknown key"]).err.contains("nearest")
    );
}

#[rstest]
#[case("cases/127/my.json", "belongs in cases")]
#[case("cases/my.json", "belongs in cases")]
#[case("cases/p127-word-ladder/my.json.txt", "end its name in .json")]
fn a_case_in_the_wrong_place_is_told_where_it_belongs(#[case] file: &str, #[case] advice: &str) {
    Workspace::with(file, ONE_CASE).judge_plain("").gives(0, &["is not read", advice]);
}
