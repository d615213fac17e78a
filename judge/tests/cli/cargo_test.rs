//! What `cargo test -p` prints for an attempt, in a small workspace of its own.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::workspace::{Outcome, PLAIN, checkout};

/// As `judge new` wrote it in release eee3c09.
const RELEASED_ATTEMPT: &str = include_str!("../solutions/released_attempt.rs");

#[test]
#[ignore = "it builds the judge's library again"]
fn a_failure_is_told_once_and_briefly() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("practice");
    let write = |name: &str, contents: &[u8]| {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), contents).unwrap();
    };
    for case in fs::read_dir(checkout().join("cases/p127-word-ladder")).unwrap().flatten() {
        write(
            &format!("cases/p127-word-ladder/{}", case.file_name().display()),
            &fs::read(case.path()).unwrap(),
        );
    }
    let manifest = format!(
        "package = {{ name = 'practice', edition = '2024' }}\nlints.rust.unused_variables = 'allow'\n[workspace]\n\
         [dev-dependencies]\njudge = {{ package = 'judge-core', path = '{}' }}\nrstest = {{ version = '*', default-features = false }}",
        checkout().join("judge/core").display()
    );
    write("problems/p127-word-ladder/Cargo.toml", manifest.as_bytes());
    write(
        "problems/p127-word-ladder/Cargo.lock",
        &fs::read(checkout().join("Cargo.lock")).unwrap(),
    );

    let test = |attempt: &str, filter: &str| {
        write("problems/p127-word-ladder/tests/attempt.rs", attempt.as_bytes());
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["test", "-q", "--offline", filter])
            .current_dir(root.join("problems/p127-word-ladder"));
        cargo
            .env("RUST_BACKTRACE", "1")
            .env("CARGO_TARGET_DIR", root.join("target"))
            .env("NO_COLOR", "1");
        Outcome::of(cargo.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
    };
    let own_lines = |outcome: &Outcome| {
        let names_a_test =
            |line: &&str| line.contains("case::") || line.contains("generated_inputs");
        outcome.out.lines().chain(outcome.err.lines()).filter(|line| !names_a_test(line)).count()
    };

    let untouched = test(RELEASED_ATTEMPT, "");
    assert!(own_lines(untouched.gives(101, &["nothing to judge yet"])) <= 30, "{untouched:?}");

    let harness = &RELEASED_ATTEMPT[RELEASED_ATTEMPT.find("\n}\n").unwrap() + 3..];
    let off_by_one = PLAIN.replace("(begin, 1)", "(begin, 0)") + harness;
    let outcome = test(&off_by_one, "");
    assert!(own_lines(outcome.gives(101, &["Likely cause (counts-steps)"])) <= 50, "{outcome:?}");
    assert!(
        outcome.out.matches("Likely cause").count() == 1 && !outcome.out.contains("put back"),
        "{outcome:?}"
    );
    let screen = Vec::from_iter(outcome.out.lines().rev().take(20)).concat();
    assert!(
        cfg!(windows) || screen.contains("Likely cause") && screen.contains("WA  127"),
        "{outcome:?}"
    );
    test(&off_by_one, "unreset_buffer_json").gives(101, &["Likely cause (counts-steps)"]);
}
