//! How a problem's tests fail. The problems' own tests show how they pass.

use std::path::Path;

use judge::Suite;

type Method = fn(String, String, Vec<String>) -> i32;

fn test(method: Method) {
    let case =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../cases/p127-word-ladder/unreset-buffer.json");
    Suite::attempt("127", method).test_case(Path::new(case));
}

#[test]
#[should_panic(expected = "a path exists, but this answer says that there is none")]
fn a_wrong_answer_shows_its_reason() {
    test(|_, _, _| 0);
}

#[test]
#[should_panic(expected = "Diff")]
fn wrong_ladders_show_a_diff() {
    let method: fn(String, String, Vec<String>) -> _ = |begin, _, _| vec![vec![begin]];
    let case =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../cases/p126-word-ladder-ii/single-parent.json");
    Suite::attempt("126", method).test_case(Path::new(case));
}

#[test]
#[should_panic(expected = "starting at ")]
fn a_panic_shows_what_was_printed() {
    test(|begin, _, _| {
        println!("starting at {begin}");
        panic!("lost")
    });
}

#[test]
#[should_panic(expected = "no answer within")]
fn an_endless_loop_fails_its_test() {
    test(|_, _, _| {
        loop {
            std::hint::spin_loop()
        }
    });
}

#[test]
#[should_panic(expected = "generated input")]
fn generated_inputs_can_fail() {
    Suite::attempt("127", (|_, _, _| 2) as Method).test_generated_inputs();
}

#[test]
#[should_panic(expected = "the fault is in the case, not in a solution")]
fn a_bad_case_is_not_blamed_on_the_solution() {
    let suite = Suite::attempt("127", (|_, _, _| 2) as Method);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mistaken.json");
    std::fs::write(&file, r#"{"input": ["a", "b", ["b"]], "expected": 3}"#).unwrap();
    suite.test_case(&file);
}
