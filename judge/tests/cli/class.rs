//! Several files at once.

use serde_json::Value;

use crate::workspace::{PLAIN, Workspace};

fn class() -> Workspace {
    Workspace::with("class/ann.rs", PLAIN)
        .and("class/bo/ladder.rs", PLAIN.replace("(begin, 1)", "(begin, 0)"))
        .and("class/cy.rs", "fn")
        .and("class/notes.txt", "not code")
}

#[test]
fn a_folder_gives_a_row_for_each_file_and_no_record() {
    let workspace = class();
    let outcome = workspace.run("run 127 class");
    let rows = Vec::from_iter(
        outcome.gives(1, &[]).out.lines().skip(1).map(|row| Vec::from_iter(row.split_whitespace())),
    );
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row[1])), ["AC", "WA", "CE"]);
    assert_eq!(rows[1].last(), Some(&"counts-steps"));
    assert!(!workspace.record().exists());
}

#[test]
fn a_file_that_cannot_be_judged_stops_no_other() {
    let workspace = class().and("di.kt", "fun main() {}");
    let outcome = workspace.run("run 127 absent.rs di.kt class/ann.rs --json");
    let report: Value =
        serde_json::from_str(&outcome.gives(2, &["absent.rs", "Kotlin"]).out).unwrap();
    let verdicts = report["results"].as_array().unwrap().iter().map(|result| &result["verdict"]);
    assert_eq!(Vec::from_iter(verdicts), ["SKIP", "SKIP", "AC"]);
    Workspace::with("empty/notes.txt", "")
        .run("run 127 empty")
        .gives(2, &["empty holds no solution"]);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_skipped() {
    let workspace = Workspace::with("class/cy.rs", "fn");
    let made = std::process::Command::new("mkfifo").arg(workspace.path("class/pipe.py")).status();
    assert!(made.unwrap().success());
    workspace.run("run 127 class").gives(2, &["pipe.py  SKIP", "CE"]);
}

#[test]
fn a_syntax_error_that_hides_the_method_is_a_compile_error() {
    let source = "// Input: n = 1\n// Output: 1\nimpl Solution { pub fn same(n: i32 -> i32 { n } }";
    Workspace::with("class/ann.rs", source).run("run class").gives(1, &["ann.rs  CE"]);
}
