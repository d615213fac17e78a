//! What the judge says after a run on a file's own examples.

use crate::workspace::Workspace;

#[test]
fn a_value_that_outlives_a_call_is_named_and_no_trace_is_suggested() {
    let source = "// Input: n = 2\n// Output: 2\n// Input: n = 3\n// Output: 3\n\
        use std::sync::atomic::{AtomicI32, Ordering::Relaxed};\n\
        static TOTAL: AtomicI32 = AtomicI32::new(0);\n\
        impl Solution { pub fn same(n: i32) -> i32 { TOTAL.fetch_add(n, Relaxed) + n } }";
    let outcome = Workspace::with("mine.rs", source).run("run mine.rs");
    outcome.gives(1, &["fails it after the earlier cases", "static"]);
    assert!(!outcome.out.contains("judge trace"), "{outcome:?}");
}

/// It fails in the first process only, as a file does that rarely meets a bad order in a hash map.
#[test]
fn a_failure_that_never_comes_back_is_not_blamed_on_earlier_calls() {
    let source = "// Input: n = 2\n// Output: 2\n// Input: n = 3\n// Output: 3\n\
        impl Solution { pub fn same(n: i32) -> i32 {\n\
        if n == 3 && std::fs::File::create_new(\"failed-once\").is_ok() { 0 } else { n } } }";
    let outcome = Workspace::with("mine.rs", source).run("run mine.rs");
    outcome.gives(1, &["the answers vary from run to run"]);
    assert!(!outcome.out.contains("static"), "{outcome:?}");
}

#[test]
fn a_large_case_is_not_written_into_the_suggested_command() {
    let source = "impl Solution { pub fn count(nums: Vec<i32>) -> i32 { nums.len() as i32 } }";
    let case = format!("Input: nums = [7{}]\nOutput: 0", ",7".repeat(20_000));
    let workspace = Workspace::with("mine.rs", source).and("large.txt", &case);
    workspace.run("run mine.rs --cases large.txt").gives(1, &["judge trace mine.rs large.txt\n"]);
    workspace.paste("try mine.rs -", &case).gives(1, &["judge trace mine.rs -\n"]);
}

#[test]
fn a_trap_is_shown_after_a_pass_and_in_a_class() {
    let source = "// Input: s = \"ab\"\n// Output: 2\n\
        impl Solution { pub fn kinds(s: String) -> i32 {\n\
        ('a'..'z').filter(|&letter| s.contains(letter)).count() as i32 } }";
    let workspace = Workspace::with("class/ann.rs", source);
    workspace.run("run class/ann.rs").gives(0, &["PASS", "Check line 4:"]);
    workspace.run("run class").gives(0, &["PASS", "check line 4: alphabet-end"]);
}
