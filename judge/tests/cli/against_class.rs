//! `--against` for a class with a series of calls.

use serde_json::json;

use crate::workspace::Workspace;

const STATEMENT: &str = r#"/*
Input
["MaxStack","push","push","largest","pop","largest"]
[[],[1],[5],[],[],[]]
Output
[null,null,null,5,null,1]

Constraints:
-100 <= value <= 100
At most 10^4 calls will be made to push, pop and largest.
*/"#;

const BRUTE_FORCE: &str = "struct MaxStack(Vec<i32>);
impl MaxStack {
    fn new() -> Self { MaxStack(Vec::new()) }
    fn push(&mut self, value: i32) { self.0.push(value); }
    fn pop(&mut self) { self.0.pop().unwrap(); }
    fn largest(&self) -> i32 { *self.0.iter().max().unwrap() }
}";

/// It is right if `comparison` is `>=`. With `>`, it loses a largest value that was pushed twice.
fn files(comparison: &str) -> Workspace {
    let mine = format!("{STATEMENT}
struct MaxStack {{ all: Vec<i32>, peaks: Vec<i32> }}
impl MaxStack {{
    fn new() -> Self {{ MaxStack {{ all: Vec::new(), peaks: Vec::new() }} }}
    fn push(&mut self, value: i32) {{
        self.all.push(value);
        if self.peaks.last().is_none_or(|&peak| value {comparison} peak) {{ self.peaks.push(value); }}
    }}
    fn pop(&mut self) {{
        if self.all.pop().unwrap() == self.largest() {{ self.peaks.pop(); }}
    }}
    fn largest(&self) -> i32 {{ self.peaks.last().map_or(-999, |&peak| peak) }}
}}");
    Workspace::with("mine.rs", mine).and("brute.rs", BRUTE_FORCE)
}

#[test]
#[ignore = "it builds several files"]
fn a_failing_series_is_shrunk_to_the_calls_that_matter() {
    let outcome = files(">").run("run mine.rs --against brute.rs --json");
    let result = outcome.gives(1, &["call 5: largest() returned -999, but must return"]).result();
    let input = &result["counterexample"]["input"];
    assert_eq!(input["calls"], json!(["MaxStack", "push", "push", "pop", "largest"]));
    assert_eq!(input["arguments"][1], input["arguments"][2]);
}

/// Both files panic on `pop` from an empty stack, which most random series would call.
#[test]
#[ignore = "it builds several files"]
fn a_call_that_the_reference_refuses_is_left_out() {
    let outcome = files(">=").run("run mine.rs --against brute.rs");
    outcome.gives(0, &["AC  MaxStack", "compared with brute.rs"]);
    assert!(!outcome.err.contains("warning") && !outcome.out.contains("understand"), "{outcome:?}");
}
